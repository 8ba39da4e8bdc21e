<script setup lang="ts">
import { SkipForward } from '@lucide/vue'
import { useQuery } from '@/api/query'
import IconButton from '@/ui/IconButton.vue'
import { advanceTo } from './advance'
import AgendaItem from './AgendaItem.vue'

const props = defineProps<{ limit: number }>()
const agenda = useQuery('clock.agenda', () => ({ limit: props.limit }))
</script>

<template>
  <p v-if="agenda?.length === 0" class="muted">
    Nothing is due. Arrivals, aging nav data and timed effects will show here.
  </p>
  <ul v-else class="divided">
    <AgendaItem v-for="(item, index) in agenda" :key="index" :item="item">
      <IconButton :icon="SkipForward" :label="`Advance to ${item.when.text}`" @click="advanceTo(item.when.at)" />
    </AgendaItem>
  </ul>
</template>
