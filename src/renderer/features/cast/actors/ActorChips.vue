<script setup lang="ts">
import { X } from '@lucide/vue'
import ActorPicker from './ActorPicker.vue'
import type { Picked } from '@/ui/choices'

defineProps<{ kind?: 'character' | 'ship'; autofocus?: boolean }>()
const picked = defineModel<Picked[]>({ required: true })
</script>

<template>
  <div class="row wrap tight">
    <span v-for="(actor, index) in picked" :key="actor.id" class="chip accent">
      <span class="clip">{{ actor.name }}</span>
      <button
        type="button"
        class="row"
        :aria-label="`Remove ${actor.name}`"
        @click="picked = picked.toSpliced(index, 1)"
      >
        <X />
      </button>
    </span>
    <div class="more">
      <ActorPicker
        :model-value="null"
        :kind="kind"
        :autofocus="autofocus"
        :except="picked.map(({ id }) => id)"
        :placeholder="picked.length ? 'Add another' : 'Type a name'"
        @update:model-value="$event && (picked = [...picked, $event])"
      />
    </div>
  </div>
</template>

<style scoped>
.chip {
  min-height: 28px;
  border-radius: 14px;
  font-size: 13px;
}

.more {
  flex: 1 0 130px;
}
</style>
