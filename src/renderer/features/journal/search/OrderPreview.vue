<script setup lang="ts">
import type { Order } from '@main/features/campaign/orders'
import { usePreview } from '@/api/query'
import type { Name } from '@/api/types'
import PreviewBox from '@/ui/PreviewBox.vue'

const { order } = defineProps<{ order: Order }>()
// A query keeps the name that it starts with, so the dialog gives this a key.
const preview = usePreview(order.name as Name, () => order.input)
</script>

<template>
  <PreviewBox class="scroll fixed" :preview="preview" empty="Nothing would change." />
</template>

<style scoped>
section {
  max-height: 45%;
}
</style>
