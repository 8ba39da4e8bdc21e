<script setup lang="ts">
import { act, save } from '@/api/command'
import type { Output } from '@/api/types'
import DebtsPanel from '@/features/holdings/debts/DebtsPanel.vue'
import RecordNotes from '@/features/journal/notes/RecordNotes.vue'
import StandingPanel from '@/features/world/standings/StandingPanel.vue'
import TiesPanel from '@/features/world/ties/TiesPanel.vue'
import PageHeader from './PageHeader.vue'

const { faction } = defineProps<{ faction: Output<'factions.get'> }>()
const { id } = faction
</script>

<template>
  <PageHeader
    :record="faction"
    :edit="(changes) => save('factions.edit', { id, ...changes })"
    :remove="() => act('factions.delete', { id })"
  />
  <DebtsPanel :about="faction.ref" />
  <div class="columns">
    <StandingPanel :about="faction" title="Standing with the party" />
    <TiesPanel :about="faction" :lists="['members', 'holdings', 'relationships']" />
  </div>
  <RecordNotes :about="faction.ref" />
</template>
