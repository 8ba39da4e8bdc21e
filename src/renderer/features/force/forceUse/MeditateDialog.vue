<script setup lang="ts">
import { ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import type { Picked } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import TextInput from '@/ui/TextInput.vue'
import { showPassive } from './passive'

const { actor } = defineProps<{ actor: Picked }>()
const meditation = ref('10 minutes')

async function submit(options: RunOptions) {
  const outcome = await run('forceUse.passive', { ids: [actor.id], meditation: meditation.value }, options)
  showPassive(outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog :title="`${actor.name} meditates`" rule="P1" verb="Meditate" rolls :submit="submit">
    <FormField
      label="For how long"
      name="meditation"
      hint="The clock moves on, and then a passive check is rolled in secret."
    >
      <TextInput v-model="meditation" autofocus />
    </FormField>
  </FormDialog>
</template>
