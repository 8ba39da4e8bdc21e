<script setup lang="ts">
import { computed } from 'vue'
import { useQuery } from '@/api/query'
import RouteLink from '@/ui/RouteLink.vue'
import { amountText } from './amounts'

const { holderId } = defineProps<{ holderId: number }>()
const purses = useQuery('purses.overview', () => ({}))
const purse = computed(() => purses.value?.find((each) => each.holderId === holderId && (each.funded || each.balance)))
</script>

<template>
  <RouteLink v-if="purse" class="chip" :to="`/holdings/ledger?holderId=${holderId}`"
    >{{ amountText(purse.balance) }} credits</RouteLink
  >
</template>
