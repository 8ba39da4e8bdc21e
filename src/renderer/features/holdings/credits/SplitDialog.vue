<script setup lang="ts">
import { computed, ref } from 'vue'
import { run } from '@/api/command'
import { useQuery } from '@/api/query'
import type { Typed } from '@/api/types'
import CheckBox from '@/ui/CheckBox.vue'
import type { Picked } from '@/ui/choices'
import { toggled } from '@/ui/format'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import TextInput from '@/ui/TextInput.vue'

const props = defineProps<{ holder: Picked | null; balance: number }>()
const party = useQuery('credits.sharers')
const amount = ref<Typed>(props.balance > 0 ? props.balance : null)
const reason = ref('')
const leftOut = ref<number[]>([])
const amongIds = computed(() => party.value?.map(({ id }) => id).filter((id) => !leftOut.value.includes(id)))

const submit = () =>
  run('credits.split', {
    holderId: props.holder?.id,
    amount: amount.value,
    reason: reason.value,
    amongIds: amongIds.value,
  })
</script>

<template>
  <FormDialog title="Split credits" rule="E14" verb="Split" :submit="submit">
    <FormField label="Credits" name="amount" hint="Shares are equal. What will not divide stays in the purse.">
      <NumberInput v-model="amount" autofocus />
    </FormField>
    <div class="row wrap" role="group" aria-label="Among">
      <CheckBox
        v-for="{ id, name } in party"
        :key="id"
        :model-value="!leftOut.includes(id)"
        @update:model-value="leftOut = toggled(leftOut, id)"
        >{{ name }}</CheckBox
      >
    </div>
    <FormField label="For" name="reason"><TextInput v-model="reason" /></FormField>
  </FormDialog>
</template>
