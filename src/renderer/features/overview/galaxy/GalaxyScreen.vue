<script setup lang="ts">
import { Info, Maximize, Minus, Plus } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import { ask } from '@/api/send'
import AtlasPanel from './AtlasPanel.vue'
import NewSystemDialog from '@/features/world/atlas/NewSystemDialog.vue'
import SystemPicker from '@/features/world/atlas/SystemPicker.vue'
import FleetData from '@/features/travel/navData/FleetData.vue'
import PlannerPanel from '@/features/travel/trips/PlannerPanel.vue'
import { providePlanner } from '@/features/travel/trips/usePlanner'
import { choicesOf } from '@/ui/choices'
import IconButton from '@/ui/IconButton.vue'
import PopOver from '@/ui/PopOver.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import { openDialog } from '@/ui/useDialogs'
import GalaxyMap from '@/features/travel/map/GalaxyMap.vue'
import MapKey from '@/features/travel/map/MapKey.vue'
import type { Overlay, Point } from '@/features/travel/map/scene'

/** `id` is a system to open on, and `lane` a lane. */
const props = defineProps<{ id?: number; lane?: number }>()
const TABS = choicesOf({ plot: 'Plot', atlas: 'Atlas', data: 'Nav data' })
const tab = ref<(typeof TABS)[number]['value']>('plot')
const selectedId = ref<number>()
const laneId = ref<number>()
const map = useTemplateRef('map')
const planner = providePlanner()
const shipId = computed(() => planner.ship?.id)

const chart = useQuery('atlas.chart')
const afar = ref(true)
const ships = useQuery('map.ships', () => (planner.choosing ? null : { afar: afar.value, shipId: shipId.value }))
const trails = useQuery('map.trails', () => (planner.choosing ? null : { shipId: shipId.value }))
const coverage = useQuery('navData.coverage', () =>
  shipId.value ? { shipId: shipId.value, systemId: selectedId.value } : null,
)
const selected = useQuery('systems.get', () => (selectedId.value ? { id: selectedId.value } : null))

const overlay = computed<Overlay>(() => ({
  ships: ships.value,
  trails: trails.value,
  selectedId: selectedId.value,
  shipId: shipId.value,
  ...(tab.value === 'atlas' ? { laneId: laneId.value } : { coverage: coverage.value }),
  course:
    tab.value === 'plot' ? planner.plan?.legs.flatMap(({ from, to }, index) => (index ? to : [from, to])) : undefined,
}))

async function show(id: number): Promise<void> {
  selectedId.value = id
  const system = await ask('systems.get', { id })
  if (system) map.value?.frame([system])
}

watch([() => props.id, () => props.lane, map], ([id, lane]) => {
  if (!id && !lane) return
  tab.value = 'atlas'
  laneId.value = lane
  if (id) void show(id)
})

/** The first of two systems that are being picked for a plot. */
const firstId = ref<number>()

async function pick(id: number, more: boolean): Promise<void> {
  selectedId.value = id
  if (tab.value === 'data') tab.value = 'plot'
  if (tab.value !== 'plot') return
  const first = firstId.value
  firstId.value = more || (first && first !== id) ? undefined : id
  if (more) await planner.addStop(id)
  else if (first && first !== id) await planner.plot(first, id)
}

async function plotHere(id: number): Promise<void> {
  tab.value = 'plot'
  firstId.value = undefined
  await planner.plot(undefined, id)
}

function addAt(point: Point, region: number): void {
  function created({ id }: { id: number }): void {
    tab.value = 'atlas'
    selectedId.value = id
  }
  openDialog(NewSystemDialog, { at: { ...point, region: chart.value?.regions[region] }, prep: true, created })
}
</script>

<template>
  <div class="galaxy">
    <div class="chart">
      <GalaxyMap
        v-if="chart"
        ref="map"
        :chart="chart"
        :overlay="overlay"
        :movable-id="tab === 'atlas' ? selectedId : undefined"
        @pick="pick"
        @browse="selectedId = $event"
        @move="act('systems.edit', { id: selectedId, ...$event })"
        @space="addAt"
        @zoomed="afar = $event"
      />
      <div class="over row tight">
        <h1 class="unseen">Galaxy</h1>
        <div class="search">
          <SystemPicker
            aria-label="Find a system"
            placeholder="Find a system"
            :model-value="null"
            @update:model-value="$event && show($event.id)"
          />
        </div>
        <div class="card row tools push fixed">
          <IconButton :icon="Plus" label="Zoom in" @click="map?.zoomBy(1.4)" />
          <IconButton :icon="Minus" label="Zoom out" @click="map?.zoomBy(1 / 1.4)" />
          <IconButton :icon="Maximize" label="Show the whole galaxy" @click="map?.frameAll()" />
          <PopOver class="button quiet icon" aria-label="Key to the map" title="Key to the map">
            <template #trigger><Info /></template>
            <MapKey />
          </PopOver>
        </div>
      </div>
      <div v-if="selected" class="card row wrap chosen" aria-live="polite">
        <div class="grow">
          <b>{{ selected.name }}</b> <span class="muted">{{ selected.region }} · {{ selected.grid }}</span>
          <p v-if="tab === 'plot' && firstId === selected.id" class="small toned accent">
            Pick a second system to plot between them.
          </p>
        </div>
        <button class="button small" @click="plotHere(selected.id)">Plot to here</button>
      </div>
    </div>
    <aside class="stack">
      <SegmentedInput v-model="tab" class="fixed tabs" label="Panel" :choices="TABS" />
      <PlannerPanel v-if="tab === 'plot'" />
      <div v-else class="scroll stack body">
        <AtlasPanel v-if="tab === 'atlas'" v-model:lane-id="laneId" :system="selected" @show="show" />
        <FleetData v-else />
      </div>
    </aside>
  </div>
</template>

<style scoped>
.galaxy {
  display: grid;
  grid-template-columns: 1fr clamp(320px, 33%, 420px);
  height: 100%;
}

.chart {
  position: relative;
}

.over,
.chosen {
  position: absolute;
  inset: 10px 10px auto 28px;
}

.over {
  pointer-events: none;
}

.over > * {
  pointer-events: auto;
}

.search {
  width: 200px;
}

.tools {
  gap: 2px;
  padding: 2px;
}

.chosen {
  inset: auto auto 28px 28px;
  max-width: calc(100% - 38px);
  padding: 6px 10px;
}

aside {
  gap: 0;
  min-height: 0;
  border-left: 1px solid var(--line);
}

.tabs {
  margin: 10px 12px 0;
}

.body {
  padding: 12px;
}

.body > * {
  flex-shrink: 0;
}
</style>
