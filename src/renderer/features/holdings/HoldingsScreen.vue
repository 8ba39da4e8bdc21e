<script setup lang="ts">
import { useRouter } from 'vue-router'
import TabBar from '@/ui/TabBar.vue'
import CostsTab from './costs/CostsTab.vue'
import PricesTab from './costs/PricesTab.vue'
import LedgerTab from './credits/LedgerTab.vue'
import DebtsTab from './debts/DebtsTab.vue'
import GearTab from './gear/GearTab.vue'

const TABS = { ledger: 'Credits', debts: 'Debts', gear: 'Gear', costs: 'Running costs', prices: 'Prices' }

/** `id` is the tab. The others pick out a purse, or what a link or a search led to. */
const { id = 'ledger' } = defineProps<{
  id?: keyof typeof TABS
  holderId?: number
  lineId?: number
  debtId?: number
  costId?: number
  itemId?: number
}>()
const router = useRouter()
</script>

<template>
  <div class="screen stack">
    <h1>Holdings</h1>
    <TabBar
      label="Parts of the holdings"
      first-focus
      :model-value="id"
      :tabs="TABS"
      @update:model-value="router.replace(`/holdings/${$event}`)"
    />
    <DebtsTab v-if="id === 'debts'" :marked-id="debtId" />
    <GearTab v-else-if="id === 'gear'" :marked-id="itemId" />
    <CostsTab v-else-if="id === 'costs'" :marked-id="costId" />
    <PricesTab v-else-if="id === 'prices'" />
    <LedgerTab v-else :holder-id="holderId" :marked-id="lineId" />
  </div>
</template>
