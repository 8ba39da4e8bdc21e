<script setup lang="ts" generic="V">
import { Check } from '@lucide/vue'
import { type Choices, withLabels } from './choices'
import { toggled } from './format'

defineProps<{ choices: Choices<V>; label: string }>()
const chosen = defineModel<readonly V[]>({ required: true })
</script>

<template>
  <div class="row wrap tight" role="group" :aria-label="label">
    <button
      v-for="{ value, label: text } in withLabels(choices)"
      :key="String(value)"
      type="button"
      class="chip"
      :aria-pressed="chosen.includes(value)"
      @click="chosen = toggled(chosen, value)"
    >
      <Check v-if="chosen.includes(value)" /><span class="clip">{{ text }}</span>
    </button>
  </div>
</template>

<style scoped>
.chip {
  --tone: var(--muted);
  min-height: 24px;
  border-radius: 12px;
}

.chip[aria-pressed='true'] {
  --tone: var(--accent);
  background: var(--accent-wash);
}
</style>
