import { ref, watch } from 'vue'
import { holdScreen, useQuery } from '@/api/query'
import { ask } from '@/api/send'
import type { Picked } from '@/ui/choices'

/** A ship to act on: the one given, or else the first of the party's that is free to go. */
export function useShipChoice(givenId: number | undefined) {
  const ship = ref<Picked | null>(null)
  const sheet = useQuery('ships.get', () => ship.value && { id: ship.value.id })

  async function usual(): Promise<Picked | undefined> {
    const fleet = (await ask('ships.party', {})) ?? []
    return fleet.find(({ whereabouts }) => !whereabouts.trip && !whereabouts.carriedBy) ?? fleet[0]
  }

  const choosing = ref(true)
  holdScreen(
    (givenId ? ask('actors.card', { id: givenId }) : usual()).then((found) => {
      ship.value ??= found ?? null
      choosing.value = false
    }),
  )
  // Nothing of the last ship may be used while the next one loads.
  const loaded = ref<typeof sheet.value>()
  watch([ship, sheet], () => (loaded.value = sheet.value?.id === ship.value?.id ? sheet.value : undefined))
  return { ship, sheet: loaded, choosing }
}
