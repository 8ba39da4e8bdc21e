// The party at once, and dogfights.
import { type Moves, noInput, type Picker } from './picker'

const FIGHTING = `id IN (SELECT actor_id FROM combatants JOIN encounters ON encounters.id = encounter_id WHERE status = 'running')`

const inDogfight = (any: Picker) => ({ shipId: any.row('effects', `kind = 'dogfight'`).actor_id })

export const partyMoves: Moves = {
  'party.grid': noInput,
  'party.check': (any) => ({
    skill: any.of(['Perception', 'Stealth']),
    secret: any.chance(0.3),
    ...(any.chance() ? { dc: any.int(5, 25) } : { against: { actorId: any.character(), skill: 'Stealth' } }),
  }),

  'dogfights.get': (any) => ({ shipId: any.ship() }),
  'dogfights.start'(any) {
    const shipId = any.ship(FIGHTING)
    return { shipId, targetId: any.ship(`${FIGHTING} AND id <> ${shipId}`), opportunity: any.chance() }
  },
  'dogfights.attack': inDogfight,
  'dogfights.leave': inDogfight,
}
