<script setup lang="ts">
import { useQueryOrRefusal } from '@/api/query'
import FormField from './FormField.vue'
import TextInput from './TextInput.vue'

const { placeholder = 'Now' } = defineProps<{
  label: string
  name: string
  placeholder?: string
  autofocus?: boolean
}>()
const text = defineModel<string>({ required: true })
const { value: read } = useQueryOrRefusal('calendar.read', () => (text.value.trim() ? { date: text.value } : null))
</script>

<template>
  <FormField
    :label="label"
    :name="name"
    :hint="read ? `${read.text} (${read.fromNow})` : 'Such as 3 Selona 2 ABY, or −8d'"
  >
    <TextInput v-model="text" :placeholder="placeholder" :autofocus="autofocus" />
  </FormField>
</template>
