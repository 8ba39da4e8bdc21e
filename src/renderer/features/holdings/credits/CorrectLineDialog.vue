<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import type { Output, Typed } from '@/api/types'
import DateField from '@/ui/DateField.vue'
import { filled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import TextInput from '@/ui/TextInput.vue'

const { line } = defineProps<{ line: Output<'ledger.list'>[number] }>()
const amount = ref<Typed>(line.amount)
const reason = ref(line.reason)
const date = ref('')

const submit = () =>
  run('ledger.edit', { id: line.id, amount: amount.value, reason: reason.value, date: filled(date.value) })
</script>

<template>
  <FormDialog title="Correct the ledger" verb="Save" :submit="submit">
    <FormField label="Credits" name="amount" hint="The log keeps what it said at the time.">
      <NumberInput v-model="amount" autofocus />
    </FormField>
    <FormField label="For" name="reason"><TextInput v-model="reason" /></FormField>
    <DateField v-model="date" label="Dated" name="date" :placeholder="line.when.text" />
  </FormDialog>
</template>
