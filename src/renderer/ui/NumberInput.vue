<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Typed } from '@/api/types'
import { numberIn } from './format'
import TextInput from './TextInput.vue'

const value = defineModel<Typed>({ required: true })
const text = ref(String(value.value ?? ''))

watch(value, (next) => next === numberIn(text.value) || (text.value = String(next ?? '')))
</script>

<template>
  <TextInput v-model="text" inputmode="decimal" @update:model-value="value = numberIn($event)" />
</template>
