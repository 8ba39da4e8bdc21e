import { shallowRef } from 'vue'
import { ask } from '@/api/send'
import type { Picked } from '@/ui/choices'

async function othersFighting(actorId: number): Promise<Picked[]> {
  const running = (await ask('encounters.list', {}))?.filter(({ status }) => status === 'running') ?? []
  for (const { id } of running) {
    const order = (await ask('encounters.get', { id }))?.order ?? []
    const own = order.find(({ actor }) => actor.id === actorId)
    if (!own) continue
    const others = order.filter((row) => row !== own && !row.actor.slain)
    return others.toSorted((a, b) => Number(a.foe === own.foe) - Number(b.foe === own.foe)).map(({ actor }) => actor)
  }
  return []
}

/** The others in someone's fight, their enemies first. */
export function useFightAround(actorId: number) {
  const others = shallowRef<Picked[]>([])
  void othersFighting(actorId).then((found) => (others.value = found))
  return others
}
