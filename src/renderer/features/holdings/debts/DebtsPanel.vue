<script setup lang="ts">
import { useQuery } from '@/api/query'
import type { Ref } from '@/api/types'
import PanelBox from '@/ui/PanelBox.vue'
import DebtList from './DebtList.vue'

/** What is owed to and by any record. It draws nothing while there is no such debt. */
const props = defineProps<{ about: Ref }>()
const debts = useQuery('debts.list', () => ({ about: props.about }))
</script>

<template>
  <PanelBox v-if="debts?.length" title="Debts" rule="E15"><DebtList :debts="debts" /></PanelBox>
</template>
