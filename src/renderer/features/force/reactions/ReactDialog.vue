<script setup lang="ts">
import { ref } from 'vue'
import { run, type RunOptions } from '@/api/command'
import type { Input, Typed } from '@/api/types'
import ActorPicker from '@/features/cast/actors/ActorPicker.vue'
import type { Picked } from '@/ui/choices'
import { showResult } from '@/ui/showResult'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import NumberInput from '@/ui/NumberInput.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'

const { actor } = defineProps<{ actor: Picked }>()
const reaction = ref<Input<'reactions.defend'>['reaction'] | 'Other'>('Block')
const attackRoll = ref<Typed>(null)
const attacker = ref<Picked | null>(null)

async function submit(options: RunOptions) {
  if (reaction.value === 'Other') {
    const outcome = await run('reactions.other', { actorId: actor.id, dc: attackRoll.value }, options)
    showResult('Reaction', outcome.done)
    return outcome
  }

  const input = {
    actorId: actor.id,
    reaction: reaction.value,
    attackRoll: attackRoll.value,
    locksWithId: attacker.value?.id,
  }
  const outcome = await run('reactions.defend', input, options)
  showResult(reaction.value, outcome.done)
  return outcome
}
</script>

<template>
  <FormDialog :title="`${actor.name} reacts`" rule="B9" verb="Roll" rolls :submit="submit">
    <SegmentedInput v-model="reaction" label="With" :choices="['Block', 'Deflect', 'Vehicular Combat', 'Other']" />
    <FormField
      v-if="reaction === 'Other'"
      label="DC, if any"
      name="dc"
      hint="Any other Use the Force check made as a reaction."
      ><NumberInput v-model="attackRoll"
    /></FormField>
    <FormField v-else label="The attack roll" name="attackRoll"
      ><NumberInput v-model="attackRoll" autofocus
    /></FormField>
    <FormField
      v-if="reaction === 'Block'"
      label="The attacker, if their weapons can lock"
      name="locksWithId"
      hint="A tie locks blades; a better block may."
    >
      <ActorPicker v-model="attacker" kind="character" :except="[actor.id]" />
    </FormField>
  </FormDialog>
</template>
