<script setup lang="ts">
import { act, save } from '@/api/command'
import type { Output } from '@/api/types'
import DebtsPanel from '@/features/holdings/debts/DebtsPanel.vue'
import GearPanel from '@/features/holdings/gear/GearPanel.vue'
import RecordNotes from '@/features/journal/notes/RecordNotes.vue'
import SystemPicker from '@/features/world/atlas/SystemPicker.vue'
import WhoIsHere from '@/features/travel/whereabouts/WhoIsHere.vue'
import TiesPanel from '@/features/world/ties/TiesPanel.vue'
import { idOf, routeTo } from '@/ui/records'
import RouteLink from '@/ui/RouteLink.vue'
import PageHeader from './PageHeader.vue'

const { place } = defineProps<{ place: Output<'places.get'> }>()
const { id } = place
</script>

<template>
  <PageHeader
    :record="place"
    :edit="(changes) => save('places.edit', { id, ...changes })"
    :remove="() => act('places.delete', { id })"
  >
    <span class="muted">System</span>
    <SystemPicker
      class="inline"
      aria-label="System"
      :model-value="place.system && { id: idOf(place.system.ref), name: place.system.name }"
      @update:model-value="act('places.edit', { id, systemId: $event?.id ?? null })"
    />
    <span v-if="place.withheld && !place.secret" class="chip secret">Hidden while its system is secret</span>
    <RouteLink v-if="place.system" class="button small push" :to="routeTo(place.system.ref)!">On the map</RouteLink>
  </PageHeader>
  <DebtsPanel :about="place.ref" />
  <div class="columns">
    <TiesPanel :about="place" :lists="['heldBy']" />
    <WhoIsHere :place-id="id" />
  </div>
  <GearPanel :about="place.ref" />
  <RecordNotes :about="place.ref" />
</template>
