<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { NavView } from '@main/features/travel/navData'
import { ref } from 'vue'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Picked } from '@/ui/choices'
import MoreMenu from '@/ui/MoreMenu.vue'
import PanelBox from '@/ui/PanelBox.vue'
import { openDialog } from '@/ui/useDialogs'
import CopyDataDialog from './CopyDataDialog.vue'
import NavDataDialog from './NavDataDialog.vue'
import NavRow from './NavRow.vue'

/** One ship's data, or else the party's, or everyone's. */
const { ship, first = 8, everyone } = defineProps<{ ship?: Picked; first?: number; everyone?: boolean }>()
const limit = ref(first)
// One over, to learn whether there are more.
const records = useQuery('navData.list', () => ({ shipId: ship?.id, limit: limit.value + 1, everyone }))

const choices = (record: NavView) => [
  { label: 'Refresh to now', run: () => act('navData.refresh', { id: record.id }) },
  { label: 'Copy to another ship…', run: () => openDialog(CopyDataDialog, { record }) },
  { label: 'Delete', danger: true, run: () => act('navData.delete', { id: record.id }) },
]
</script>

<template>
  <PanelBox title="Nav data" rule="A1">
    <template #actions>
      <slot />
      <button class="button small quiet" @click="openDialog(NavDataDialog, { ship })"><Plus />Nav data</button>
    </template>
    <p v-if="records?.length === 0" class="muted">
      None held, so every jump is at the hardest DC. Data ages with the clock.
    </p>
    <div v-else class="divided records">
      <NavRow v-for="record in records?.slice(0, limit)" :key="record.id" :record="record" :show-ship="!ship">
        <MoreMenu label="Refresh, copy or delete" :items="choices(record)" />
      </NavRow>
    </div>
    <button v-if="records && records.length > limit" class="link small" @click="limit = Math.min(9999, limit * 4)">
      More nav data
    </button>
  </PanelBox>
</template>

<style scoped>
.records {
  container-type: inline-size;
}
</style>
