<script setup lang="ts" generic="V">
import { type Choices, withLabels } from './choices'
import { useField } from './useForm'

defineProps<{ choices: Choices<V> }>()
const value = defineModel<V>({ required: true })
const field = useField()
</script>

<template>
  <select v-model="value" v-bind="field">
    <option v-for="choice in withLabels(choices)" :key="String(choice.value)" :value="choice.value">
      {{ choice.label }}
    </option>
  </select>
</template>
