<script setup lang="ts">
import { computed, ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import CheckBox from '@/ui/CheckBox.vue'
import { choicesOf, type Picked } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import { showResult } from '@/ui/showResult'

const props = defineProps<{ patient: Picked; machine: boolean }>()

const TREATMENTS = {
  firstAid: { name: 'First aid', rule: 'E9', text: 'Treat Injury, DC 15. It takes a full round and a medpac.' },
  surgery: { name: 'Surgery', rule: 'E10', text: 'Treat Injury, DC 20. It takes an hour, and can do harm.' },
  repair: { name: 'Repairs', rule: 'E12', text: 'Mechanics, DC 20. It takes an hour, and tools.' },
} as const

const kind = ref<keyof typeof TREATMENTS>(props.machine ? 'repair' : 'firstAid')
const treatment = computed(() => TREATMENTS[kind.value])
const healer = ref<Picked | null>(null)
const bacta = ref(false)

function send(options: RunOptions) {
  const people = { patientId: props.patient.id, healerId: healer.value?.id }
  if (kind.value === 'surgery') return run('treatment.surgery', { ...people, bacta: bacta.value }, options)
  return run(`treatment.${kind.value}`, people, options)
}

async function submit(options: RunOptions) {
  const outcome = await send(options)
  showResult(treatment.value.name, outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog
    :title="`${machine ? 'Mend' : 'Treat'} ${patient.name}`"
    :rule="treatment.rule"
    verb="Roll"
    rolls
    :submit="submit"
  >
    <SegmentedInput
      v-if="!machine"
      v-model="kind"
      label="Treatment"
      :choices="choicesOf({ firstAid: 'First aid', surgery: 'Surgery' })"
    />
    <FormField label="By" name="healerId"><ActorPicker v-model="healer" kind="character" autofocus /></FormField>
    <CheckBox v-if="kind === 'surgery'" v-model="bacta">With a bacta tank</CheckBox>
    <p class="muted">{{ treatment.text }} The clock does not move.</p>
  </FormDialog>
</template>
