<script setup lang="ts">
import { Merge, Users } from '@lucide/vue'
import { useQuery } from '@/api/query'
import { useApp } from '@/api/useApp'
import { keysText } from '@/ui/keys'
import { openDialog } from '@/ui/useDialogs'
import { playGroup } from './groups'
import GroupsDialog from './GroupsDialog.vue'
import RejoinDialog from './RejoinDialog.vue'

const app = useApp()
const groups = useQuery('groups.list')
</script>

<template>
  <div v-if="groups?.length" class="row wrap tight bar" role="group" aria-label="Groups">
    <button
      v-for="group in groups"
      :key="group.id"
      class="button small group"
      :aria-pressed="group.inPlay"
      :title="group.members.map(({ name }) => name).join(', ')"
      @click="playGroup(group)"
    >
      <b class="clip">{{ group.name }}</b>
      <span class="muted fixed">{{ group.now.text }}</span>
      <span class="fixed toned" :class="group.inPlay ? 'accent' : 'warn'">
        {{ group.inPlay ? 'in play' : group.leadText }}
      </span>
    </button>
    <span class="muted small">{{ keysText(app.state?.actions.nextGroup.keys ?? '') }} switches</span>
    <button class="button small quiet push" @click="openDialog(GroupsDialog, {})"><Users />Who is with whom</button>
    <button class="button small" @click="openDialog(RejoinDialog, { groups })"><Merge />Rejoin…</button>
  </div>
</template>

<style scoped>
.bar {
  padding: 0 12px 7px 16px;
}

.group {
  gap: 8px;
  max-width: 420px;
  font-weight: normal;
}

.group[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}
</style>
