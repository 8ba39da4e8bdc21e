<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Output } from '@/api/types'
import RecordNotes from '@/features/journal/notes/RecordNotes.vue'
import NewRecordDialog from '@/features/journal/people/NewRecordDialog.vue'
import PlacesPanel from '@/features/world/places/PlacesPanel.vue'
import TiesPanel from '@/features/world/ties/TiesPanel.vue'
import PartyVisits from '@/features/travel/whereabouts/PartyVisits.vue'
import WhoIsHere from '@/features/travel/whereabouts/WhoIsHere.vue'
import PanelBox from '@/ui/PanelBox.vue'
import { openDialog } from '@/ui/useDialogs'
import LanePanel from './LanePanel.vue'
import LanePicker from '@/features/world/atlas/LanePicker.vue'
import NewLaneDialog from '@/features/world/atlas/NewLaneDialog.vue'
import NewSystemDialog from '@/features/world/atlas/NewSystemDialog.vue'
import SystemPanel from '@/features/world/atlas/SystemPanel.vue'

defineProps<{ system?: Output<'systems.get'> }>()
const laneId = defineModel<number | undefined>('laneId')
const emit = defineEmits<{ show: [id: number] }>()
const hidden = useQuery('atlas.hidden')
const lane = useQuery('lanes.get', () => (laneId.value ? { id: laneId.value } : null))
</script>

<template>
  <div class="stack">
    <div class="row wrap tight">
      <button
        class="button small"
        @click="openDialog(NewSystemDialog, { prep: true, created: ({ id }) => emit('show', id) })"
      >
        <Plus />System
      </button>
      <button class="button small" @click="openDialog(NewLaneDialog, { from: system, created: (id) => (laneId = id) })">
        <Plus />Hyperlane
      </button>
    </div>
    <SystemPanel v-if="system" :key="system.id" :system="system" @lane="laneId = $event" />
    <template v-if="system">
      <PlacesPanel :system-id="system.id" @add="openDialog(NewRecordDialog, { kind: 'place', system })" />
      <TiesPanel :about="system" :lists="['heldBy']" optional />
    </template>
    <WhoIsHere v-if="system" :system-id="system.id" />
    <PartyVisits v-if="system" :system-id="system.id" />
    <RecordNotes v-if="system" :key="system.ref" :about="system.ref" />
    <p v-else class="muted">Pick a system to edit or move it. Double-click empty space to add one there.</p>
    <LanePicker aria-label="Find a hyperlane" :model-value="lane ?? null" @update:model-value="laneId = $event?.id" />
    <LanePanel v-if="lane" :key="lane.id" :lane="lane" :selected="system" @show="emit('show', $event)" />
    <PanelBox v-if="hidden?.systems.length || hidden?.lanes.length" title="Shelved">
      <template v-for="table in ['systems', 'lanes'] as const" :key="table">
        <p v-for="{ id, name } in hidden[table]" :key="id" class="row">
          <span class="clip grow">{{ name }}</span>
          <button
            class="button small"
            :aria-label="`Put back ${name}`"
            @click="act(`${table}.edit`, { id, hidden: false })"
          >
            Put back
          </button>
        </p>
      </template>
    </PanelBox>
  </div>
</template>
