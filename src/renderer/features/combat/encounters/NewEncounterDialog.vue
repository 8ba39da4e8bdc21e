<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { run } from '@/api/command'
import { allQueriesAnswered, useQuery } from '@/api/query'
import TickList from '@/features/cast/party/TickList.vue'
import { useHeroTicks } from '@/features/cast/party/useHeroTicks'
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
const { heroes, ticked: heroIds } = useHeroTicks()
const fleet = useQuery('ships.party')
// A craft in a hangar joins when it is launched.
const ships = computed(() => fleet.value?.filter(({ aboardId }) => !aboardId) ?? [])
const tickedShips = ref<number[]>()
const shipIds = computed(() => tickedShips.value ?? ships.value.map(({ id }) => id))

async function submit() {
  await allQueriesAnswered()
  const ours = { foot: heroIds.value, ships: shipIds.value, absent: [] }[party.value]
  const outcome = await run('encounters.create', {
    name: name.value.trim() || 'Skirmish',
    actorIds: [...ours, ...foes.value.map(({ id }) => id)],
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
    <TickList v-if="party === 'foot'" v-model="heroIds" label="Who is in it" :among="heroes" />
    <TickList
      v-else-if="party === 'ships'"
      :model-value="shipIds"
      label="Which ships are in it"
      :among="ships"
      @update:model-value="tickedShips = $event"
    />
    <FormField label="Against" name="actorIds" hint="Squads of copies and ready-made foes can be added next.">
      <ActorChips v-model="foes" />
    </FormField>
  </FormDialog>
</template>
