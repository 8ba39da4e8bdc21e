<script lang="ts">
import { shallowRef } from 'vue'

// The bridge has no way to stop listening, so every bar shares one listener.
const progress = shallowRef<{ done: number; of: number }>()
window.starlane.listen((event) => {
  if (event.type === 'progress') progress.value = event
})
</script>

<script setup lang="ts">
import { ask } from '@/api/send'

/** Show it while a job runs. A job that reports a total of 0 cannot say how far it is. */
defineProps<{ label: string }>()
const emit = defineEmits<{ cancel: [] }>()
progress.value = undefined

function cancel(): void {
  emit('cancel')
  void ask('app.cancelJob', {})
}
</script>

<template>
  <div class="row">
    <span class="fixed" role="status">{{ label }}</span>
    <progress v-if="progress?.of" class="grow" :aria-label="label" :value="progress.done" :max="progress.of" />
    <progress v-else class="grow" :aria-label="label" />
    <button type="button" class="button" @click="cancel">Cancel</button>
  </div>
</template>

<style scoped>
progress {
  accent-color: var(--accent);
}
</style>
