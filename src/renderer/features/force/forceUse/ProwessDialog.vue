<script setup lang="ts">
import { ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import type { Picked } from '@/ui/choices'
import { showResult } from '@/ui/showResult'
import { choicesOf } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'

const { actor } = defineProps<{ actor: Picked }>()
const TARGETS = choicesOf({ attack: 'Attacks', checks: 'Checks', saves: 'Fortitude and Will', reflex: 'Reflex' })
const applies = ref<(typeof TARGETS)[number]['value']>('attack')

async function submit(options: RunOptions) {
  const outcome = await run('forceUse.prowess', { actorId: actor.id, applies: applies.value }, options)
  showResult('Prowess', outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog
    :title="`${actor.name} draws on the Force`"
    rule="P3"
    verb="Spend a Force Point and roll"
    rolls
    :width="540"
    :submit="submit"
  >
    <FormField
      label="An insight bonus to"
      hint="A move action. It lasts a round for each level, and enters rolls by itself."
    >
      <SegmentedInput v-model="applies" :choices="TARGETS" />
    </FormField>
  </FormDialog>
</template>
