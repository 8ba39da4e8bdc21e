<script setup lang="ts">
import { useReference } from '@/api/campaign'
import { save } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Draft, Output } from '@/api/types'
import InlineEdit from '@/ui/InlineEdit.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RecordSecret from '@/ui/RecordSecret.vue'
import SelectInput from '@/ui/SelectInput.vue'
import SentenceText from '@/ui/SentenceText.vue'
import AtlasMenu from './AtlasMenu.vue'
import ShelvedNotice from './ShelvedNotice.vue'

const { system } = defineProps<{ system: Output<'systems.get'> }>()
const emit = defineEmits<{ lane: [id: number] }>()
const { id } = system
const reference = useReference()
const ships = useQuery('map.shipsAt', () => ({ systemId: id }))

const edit = (changes: Omit<Draft<'systems.edit'>, 'id'>) => save('systems.edit', { id, ...changes })
</script>

<template>
  <PanelBox title="System">
    <template #actions>
      <RecordSecret :record="system" />
      <AtlasMenu table="systems" :record="system" />
    </template>
    <ShelvedNotice :record="system" />
    <InlineEdit class="figure name" label="Name" :value="system.name" :save="(name) => edit({ name })" />
    <dl>
      <dt>Region</dt>
      <dd>
        <SelectInput
          class="inline"
          aria-label="Region"
          :model-value="system.region"
          :choices="reference?.regions.map(({ name }) => name) ?? []"
          @update:model-value="edit({ region: $event })"
        />
      </dd>
      <dt>Sector</dt>
      <dd><InlineEdit label="Sector" placeholder="—" :value="system.sector" :save="(sector) => edit({ sector })" /></dd>
      <dt>Square</dt>
      <dd><InlineEdit label="Grid square" :value="system.grid" :save="(grid) => edit({ grid })" /></dd>
    </dl>
    <div v-if="system.lanes.length" class="row wrap tight">
      <button v-for="lane in system.lanes" :key="lane.id" class="chip accent" @click="emit('lane', lane.id)">
        {{ lane.name }}
      </button>
    </div>
    <p v-for="ship in ships" :key="ship.id">
      <SentenceText :text="[{ ref: `ship:${ship.id}`, name: ship.name }, ' is here.']" />
    </p>
    <p class="muted small">To move it, drag it on the map, or press Alt with an arrow there.</p>
  </PanelBox>
</template>

<style scoped>
.name {
  font-size: 17px;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 0 8px;
}

dt {
  padding-left: 6px;
  color: var(--muted);
}
</style>
