<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { NavView } from '@main/features/navData'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Picked } from '@/features/actors/ActorPicker.vue'
import MoreMenu from '@/ui/MoreMenu.vue'
import PanelBox from '@/ui/PanelBox.vue'
import { openDialog } from '@/ui/useDialogs'
import CopyDataDialog from './CopyDataDialog.vue'
import NavDataDialog from './NavDataDialog.vue'
import NavRow from './NavRow.vue'

/** One ship's data, or else the party's, or everyone's. */
const { ship, limit = 30, everyone } = defineProps<{ ship?: Picked; limit?: number; everyone?: boolean }>()
const records = useQuery('navData.list', () => ({ shipId: ship?.id, limit, everyone }))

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
    <div v-else class="divided">
      <NavRow v-for="record in records" :key="record.id" :record="record" :show-ship="!ship">
        <MoreMenu label="Refresh, copy or delete" :items="choices(record)" />
      </NavRow>
    </div>
  </PanelBox>
</template>
