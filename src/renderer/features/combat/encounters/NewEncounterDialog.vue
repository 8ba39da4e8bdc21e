<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { run } from '@/api/command'
import ActorChips from '@/features/cast/actors/ActorChips.vue'
import type { Picked } from '@/ui/choices'
import { choicesOf } from '@/ui/choices'
import FormDialog from '@/ui/FormDialog.vue'
import FormField from '@/ui/FormField.vue'
import SegmentedInput from '@/ui/SegmentedInput.vue'
import TextInput from '@/ui/TextInput.vue'

const router = useRouter()
const SIDES = choicesOf({ foot: 'On foot', ships: 'In its ships', absent: 'Not in it' })
const name = ref('')
const party = ref<(typeof SIDES)[number]['value']>('foot')
const foes = ref<Picked[]>([])

async function submit() {
  const outcome = await run('encounters.create', {
    name: name.value.trim() || 'Skirmish',
    withParty: party.value === 'foot',
    withShips: party.value === 'ships',
    actorIds: foes.value.map(({ id }) => id),
  })
  if (outcome.done) await router.push(`/encounter/${outcome.done.value.id}`)
  return outcome
}
</script>

<template>
  <FormDialog title="New encounter" verb="Prepare" :submit="submit">
    <FormField label="Name" name="name" hint="For you alone; players never see it."
      ><TextInput v-model="name" autofocus placeholder="Skirmish"
    /></FormField>
    <FormField label="The party is" :hint="party === 'ships' ? 'Those aboard act on their ship’s turn.' : undefined">
      <SegmentedInput v-model="party" :choices="SIDES" />
    </FormField>
    <FormField label="Against" name="actorIds" hint="Squads of copies and ready-made foes can be added next.">
      <ActorChips v-model="foes" />
    </FormField>
  </FormDialog>
</template>
