<script setup lang="ts">
import { useQuery } from '@/api/query'
import { choicesOf } from '@/ui/choices'
import SegmentedInput from '@/ui/SegmentedInput.vue'

const order = defineModel<'played' | 'galaxy'>({ required: true })
// The two orders differ only once the party has been split.
const everSplit = useQuery('groups.everSplit')
const ORDERS = choicesOf({ played: 'As played', galaxy: 'By galaxy time' })
</script>

<template>
  <SegmentedInput v-if="everSplit" v-model="order" class="fixed" label="Order" :choices="ORDERS" />
</template>
