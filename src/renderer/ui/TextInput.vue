<script setup lang="ts">
import { useField } from './useForm'

defineProps<{ long?: boolean }>()
const text = defineModel<string>({ required: true })
const field = useField()
</script>

<template>
  <textarea v-if="long" v-model="text" v-bind="field" />
  <input v-else v-model="text" v-bind="field" autocomplete="off" />
</template>

<style scoped>
textarea {
  min-height: 64px;
}
</style>
