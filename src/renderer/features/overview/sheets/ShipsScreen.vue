<script setup lang="ts">
import { Rocket } from '@lucide/vue'
import { useQueryOrRefusal, useQuery } from '@/api/query'
import ActorList from './ActorList.vue'
import { useListView } from './useListView'
import { choicesOf } from '@/ui/choices'
import EmptyState from '@/ui/EmptyState.vue'
import MasterDetail from '@/ui/MasterDetail.vue'
import RouteLink from '@/ui/RouteLink.vue'
import { openDialog } from '@/ui/useDialogs'
import { useFirstRecord } from '@/ui/useFirstRecord'
import NewShipDialog from '@/features/cast/ships/NewShipDialog.vue'
import ShipSheet from './ShipSheet.vue'
import { whereText } from '@/features/travel/trips/whereabouts'

const props = defineProps<{ id?: number }>()
const view = useListView()
const found = useQuery('ships.list', () => view.value)
const { value: sheet, refusal } = useQueryOrRefusal('ships.get', () => (props.id ? { id: props.id } : null))
useFirstRecord(
  () => props.id,
  () => found.value?.rows,
)

const FILTERS = choicesOf({
  all: 'All ships',
  party: 'The party’s',
  others: 'NPCs’',
  secret: 'Secret',
  slain: 'Destroyed',
})
const create = () => openDialog(NewShipDialog, {})
</script>

<template>
  <MasterDetail>
    <template #list>
      <ActorList
        v-model:view="view"
        title="Ships"
        kind="ship"
        :found="found"
        :filters="FILTERS"
        :current-id="id"
        :detail="(ship) => whereText(ship.whereabouts)"
        @create="create"
      />
    </template>
    <ShipSheet v-if="sheet" :key="sheet.id" :sheet="sheet" />
    <EmptyState
      v-else-if="refusal"
      :icon="Rocket"
      title="No longer here"
      text="This ship has been deleted. The log still tells its story."
    />
    <EmptyState
      v-else-if="found?.total === 0"
      :icon="Rocket"
      title="What do they fly?"
      text="Add a ship, give it nav data, and plot its first jump."
    >
      <button class="button primary" @click="create">New ship</button>
      <RouteLink class="button" to="/import">Paste stat blocks</RouteLink>
    </EmptyState>
  </MasterDetail>
</template>
