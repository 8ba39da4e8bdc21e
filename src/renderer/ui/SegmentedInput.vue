<script setup lang="ts" generic="V">
import { useId } from 'vue'
import { type Choices, withLabels } from './choices'
import { useField } from './useForm'

defineProps<{ choices: Choices<V>; label?: string }>()
const value = defineModel<V>({ required: true })
const group = useId()
const field = useField()
</script>

<template>
  <div
    class="segments"
    role="radiogroup"
    :aria-label="label"
    :aria-labelledby="field && !label ? `${field.id}-label` : undefined"
  >
    <label v-for="choice in withLabels(choices)" :key="String(choice.value)">
      <input v-model="value" type="radio" :name="group" :value="choice.value" />{{ choice.label }}
    </label>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  padding: 2px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--well);
}

label {
  position: relative;
  flex: 1 0 auto;
  padding: 3px 9px;
  border-radius: 4px;
  color: var(--muted);
  text-align: center;
  white-space: nowrap;
}

input[type='radio'] {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}

label:has(:checked) {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
  color: var(--text);
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}
</style>
