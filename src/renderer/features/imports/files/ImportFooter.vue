<script setup lang="ts">
import { ref } from 'vue'
import JobProgress from '@/ui/JobProgress.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import { EXISTING } from './outcome'

const props = defineProps<{
  count: number
  /** How many of them the campaign already has. */
  existing: number
  problem?: string
  reading: boolean
  bringIn: (existing: 'skip' | 'update') => Promise<void>
}>()
const choice = ref<'skip' | 'update'>('skip')
const working = ref(false)

async function start(): Promise<void> {
  working.value = true
  await props.bringIn(choice.value).finally(() => (working.value = false))
}
</script>

<template>
  <footer v-if="count || problem || reading" class="card row wrap">
    <JobProgress v-if="reading || working" class="grow" :label="reading ? 'Reading' : 'Importing'" />
    <template v-else>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <slot />
      <template v-if="existing">
        <span title="Updating keeps wounds, points and links">{{ existing }} already in the campaign:</span>
        <SegmentedInput v-model="choice" label="Those already in the campaign" :choices="EXISTING" />
      </template>
      <button class="button primary push" :disabled="!count" @click="start">Import {{ count }}</button>
    </template>
  </footer>
</template>

<style scoped>
footer {
  position: sticky;
  bottom: -16px;
  border-color: var(--edge);
}
</style>
