<script setup lang="ts">
import { CircleDot, Play } from '@lucide/vue'
import { useSession } from '@/api/campaign'
import RouteLink from '@/ui/RouteLink.vue'
import { startOrEndSession } from './session'

const session = useSession()
</script>

<template>
  <div class="row tight session">
    <template v-if="session?.running">
      <RouteLink class="row tight" :to="`/journal/${session.running.id}`" :title="session.running.name">
        <CircleDot class="toned good" /><span class="clamp small">{{ session.running.name }}</span>
      </RouteLink>
      <button class="button small quiet" aria-label="End the session" @click="startOrEndSession">End</button>
    </template>
    <button
      v-else-if="session"
      class="button primary"
      title="Until then, all that is logged is prep, and hidden from players"
      @click="startOrEndSession"
    >
      <Play />Start session {{ session.nextNumber }}
    </button>
  </div>
</template>

<style scoped>
.session {
  flex: 0 6 auto;
  justify-content: flex-end;
  min-width: 136px;
  max-width: 340px;
}
</style>
