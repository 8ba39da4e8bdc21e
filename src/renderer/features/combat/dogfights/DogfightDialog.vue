<script setup lang="ts">
import { ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import CheckBox from '@/ui/CheckBox.vue'
import type { Picked } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SelectInput from '@/ui/SelectInput.vue'
import { showResult } from '@/ui/showResult'

const { shipId, targets } = defineProps<{ shipId: number; targets: Picked[] }>()
const targetId = ref(targets[0]?.id)
const opportunity = ref(false)

async function submit(options: RunOptions) {
  const input = { shipId, targetId: targetId.value, opportunity: opportunity.value }
  const outcome = await run('dogfights.start', input, options)
  showResult('Dogfight', outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog title="Start a dogfight" rule="O17" verb="Roll Pilot" rolls :submit="submit">
    <FormField label="With" name="targetId" hint="A standard action: an opposed Pilot check, at −5.">
      <SelectInput
        v-model="targetId"
        autofocus
        :choices="targets.map(({ id, name }) => ({ value: id, label: name }))"
      />
    </FormField>
    <CheckBox v-model="opportunity">As an attack of opportunity, which takes no action</CheckBox>
  </FormDialog>
</template>
