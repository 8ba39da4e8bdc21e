<script setup lang="ts">
import { computed } from 'vue'
import { save } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Draft, Output } from '@/api/types'
import StatCell from '@/features/cast/actors/StatCell.vue'
import MarkdownField from '@/features/journal/notes/MarkdownField.vue'
import ChipSet from '@/ui/ChipSet.vue'
import { idOf } from '@/ui/records'
import PanelBox from '@/ui/PanelBox.vue'
import SecretMark from '@/ui/SecretMark.vue'
import ThreadsPanel from './ThreadsPanel.vue'

const { session } = defineProps<{ session: Output<'sessions.get'> }>()
const { id } = session
const party = useQuery('characters.party')
const attendedIds = computed(() => session.attended.map(({ ref }) => idOf(ref)))
const people = computed(() =>
  [
    ...session.attended.map(({ ref, name }) => ({ value: idOf(ref), label: name })),
    ...(party.value ?? []).flatMap(({ id: value, name: label }) =>
      attendedIds.value.includes(value) ? [] : { value, label },
    ),
  ].sort((a, b) => a.label.localeCompare(b.label)),
)

const edit = (changes: Omit<Draft<'sessions.edit'>, 'id'>) => save('sessions.edit', { id, ...changes })
</script>

<template>
  <div class="columns">
    <div class="stack">
      <slot />
      <PanelBox title="Prep">
        <template #actions><SecretMark /></template>
        <MarkdownField
          label="Prep"
          placeholder="What you have in store. Players never see this."
          :value="session.prep"
          :save="(prep) => edit({ prep })"
        />
      </PanelBox>
      <ThreadsPanel :session="session" />
    </div>
    <div v-if="!session.planned" class="stack">
      <PanelBox title="Summary">
        <MarkdownField
          label="Summary"
          placeholder="A few lines to open the recap."
          :value="session.summary"
          :save="(summary) => edit({ summary })"
        />
      </PanelBox>
      <PanelBox title="Who was there, and their reward">
        <ChipSet
          label="Attended"
          :model-value="attendedIds"
          :choices="people"
          @update:model-value="edit({ attendedIds: [...$event] })"
        />
        <div class="row rewards">
          <StatCell label="XP" :value="session.xp" :save="(xp) => edit({ xp })" />
          <StatCell label="Credits" :value="session.credits" :save="(credits) => edit({ credits })" />
        </div>
      </PanelBox>
    </div>
  </div>
</template>

<style scoped>
.rewards :deep(.value) {
  max-width: 130px;
}
</style>
