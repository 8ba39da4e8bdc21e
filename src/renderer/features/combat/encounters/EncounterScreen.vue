<script setup lang="ts">
import { Plus, Swords } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { act, save } from '@/api/command'
import { useQuery } from '@/api/query'
import PartyButtons from '@/features/cast/party/PartyButtons.vue'
import OtherGroupsFight from '@/features/travel/groups/OtherGroupsFight.vue'
import EmptyState from '@/ui/EmptyState.vue'
import InlineEdit from '@/ui/InlineEdit.vue'
import MoreMenu from '@/ui/MoreMenu.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { openDialog } from '@/ui/useDialogs'
import FightView from './FightView.vue'
import NewEncounterDialog from './NewEncounterDialog.vue'

const props = defineProps<{ id?: number }>()
const router = useRouter()
const open = useQuery('encounters.list')
const shown = computed(() => open.value?.find(({ id }) => id === props.id) ?? open.value?.[0])
const fight = useQuery('encounters.get', () => (shown.value ? { id: shown.value.id } : null))
const choices = computed(() =>
  (open.value ?? []).map(({ id, name, status, round }) => ({
    value: id,
    label: `${name}: ${status === 'running' ? `round ${round}` : status}`,
  })),
)

const create = () => openDialog(NewEncounterDialog, {})
</script>

<template>
  <div v-if="fight" class="stack encounter">
    <header class="row">
      <h1 class="unseen">Encounter</h1>
      <InlineEdit
        :key="fight.id"
        class="figure grow name"
        label="The encounter’s name"
        :value="fight.name"
        :save="(name) => save('encounters.rename', { id: fight!.id, name })"
      />
      <SelectInput
        v-if="choices.length > 1"
        class="fit"
        aria-label="Encounter"
        :model-value="fight.id"
        :choices="choices"
        @update:model-value="router.push(`/encounter/${$event}`)"
      />
      <PartyButtons />
      <button class="button small quiet" @click="create"><Plus />Prepare another</button>
      <MoreMenu
        label="More for this encounter"
        :items="[
          { label: 'Delete the encounter', danger: true, run: () => act('encounters.delete', { id: fight!.id }) },
        ]"
      />
    </header>
    <OtherGroupsFight v-if="shown?.waitsFor" class="paused" :group-id="shown.waitsFor" />
    <FightView :key="fight.id" :fight="fight" />
  </div>
  <EmptyState
    v-else-if="open?.length === 0"
    :icon="Swords"
    title="No fight in sight"
    text="Prepare one ahead, or start one now. Characters and ships share one order of initiative."
  >
    <button class="button primary" @click="create">New encounter</button>
  </EmptyState>
</template>

<style scoped>
.encounter {
  gap: 0;
  height: 100%;
}

header {
  padding: 8px 12px 8px 6px;
  border-bottom: 1px solid var(--line);
}

.paused {
  padding: 6px 12px;
  border-bottom: 1px solid var(--line);
}

.name {
  font-size: 18px;
}
</style>
