<script setup lang="ts" generic="T">
import { VList } from 'virtua/vue'
import { useTemplateRef } from 'vue'

/** Only the rows in view are drawn, and `limit` grows as the end comes near. */
const props = defineProps<{ rows: T[]; label: string }>()
const limit = defineModel<number>('limit', { required: true })
const list = useTemplateRef('list')

function onScroll(offset: number): void {
  const nearEnd = list.value && offset + list.value.viewportSize * 2.5 > list.value.scrollSize
  if (nearEnd && props.rows.length >= limit.value) limit.value = Math.min(10_000, limit.value * 2)
}
</script>

<template>
  <VList
    ref="list"
    v-slot="{ item }"
    class="grow"
    role="group"
    :aria-label="label"
    :data="rows"
    :buffer-size="120"
    :item-size="46"
    @scroll="onScroll"
  >
    <slot :row="item as T" />
  </VList>
</template>
