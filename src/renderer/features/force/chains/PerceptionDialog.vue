<script setup lang="ts">
import { ref } from 'vue'
import { run } from '@/api/command'
import type { Input, Output } from '@/api/types'
import LastingField from '@/features/cast/effects/LastingField.vue'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SelectInput from '@/ui/SelectInput.vue'

type Means = Input<'chains.perceive'>['means']

const { link } = defineProps<{ link: Output<'chains.get'> }>()
const means = ref<Means>(link.perception.open ? 'none' : 'comms')
const lasts = ref('until removed')
const choices: { value: Means; label: string }[] = [
  ...link.means.map((value) => ({ value, label: `Yes, by ${value}` })),
  { value: 'none', label: 'No, even side by side' },
  { value: 'usual', label: 'Only on one ship or in one encounter' },
]
</script>

<template>
  <FormDialog
    title="Perception"
    rule="C8"
    verb="Set"
    :submit="() => run('chains.perceive', { bondId: link.id, means, lasts })"
  >
    <FormField label="Do they perceive each other?" name="means"
      ><SelectInput v-model="means" autofocus :choices="choices"
    /></FormField>
    <LastingField v-if="means !== 'usual'" v-model="lasts" />
  </FormDialog>
</template>
