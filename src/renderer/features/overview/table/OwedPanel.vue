<script setup lang="ts">
import type { Owed } from '@main/features/campaign/owed'
import { act } from '@/api/command'
import { useQuery } from '@/api/query'
import { ask } from '@/api/send'
import RepayDialog from '@/features/holdings/debts/RepayDialog.vue'
import RetrainDialog from '@/features/force/chains/RetrainDialog.vue'
import JumpDialog from '@/features/travel/trips/JumpDialog.vue'
import PanelBox from '@/ui/PanelBox.vue'
import RuleTag from '@/ui/RuleTag.vue'
import SentenceText from '@/ui/SentenceText.vue'
import { openDialog } from '@/ui/useDialogs'

const owed = useQuery('table.owed')

async function repay(id: number): Promise<void> {
  const debt = await ask('debts.get', { id })
  if (debt) void openDialog(RepayDialog, { debt })
}

/** The buttons for each kind of open matter. */
const ACTIONS: Record<NonNullable<Owed['action']>['type'], Record<string, (id: number) => unknown>> = {
  debt: { Repay: repay },
  retrain: { Retrain: (id) => openDialog(RetrainDialog, { id }) },
  vengeance: { 'Spend (+1 Dark Side)': (id) => act('chains.avenge', { id }) },
  refund: { Refund: (actorId) => act('regimens.refund', { actorId }) },
  jump: {
    Plot: (shipId) => openDialog(JumpDialog, { shipId }),
    Drop: (shipId) => act('trips.dropCourse', { shipId }),
  },
}
</script>

<template>
  <PanelBox v-if="owed?.length" title="Owed">
    <ul class="divided">
      <li v-for="({ text, rule, action }, index) in owed" :key="index" class="row tight">
        <span class="grow"><SentenceText :text="text" /> <RuleTag :rule="rule" /></span>
        <button
          v-for="(run, label) in action && ACTIONS[action.type]"
          :key="label"
          class="button small"
          @click="run(action!.id)"
        >
          {{ label }}
        </button>
      </li>
    </ul>
  </PanelBox>
</template>
