// Encounters, attacks, stations and ships' systems.
import { type Moves, noInput, type Picker } from './picker'

const [OPEN, RUNNING] = [`status <> 'ended'`, `status = 'running'`]

const station = (any: Picker) => any.of(['pilot', 'sensors', 'shields', 'engineer'])

export const fightsMoves: Moves = {
  'crew.post': (any) => ({ shipId: any.ship(), station: station(any), actorId: any.maybe(any.character, 0.8) ?? null }),

  'encounters.list': noInput,
  'encounters.get': (any) => ({ id: any.id('encounters') }),
  'encounters.create': (any) => ({ name: any.name(), withParty: any.chance(0.8) }),
  'encounters.rename': (any) => ({ id: any.id('encounters'), name: any.name() }),
  'encounters.add': (any) => ({
    ...{ id: any.id('encounters', OPEN), actorIds: [any.actor()], copies: any.maybe(() => any.int(1, 3)) },
    ...{ hidden: any.chance(0.2), alias: any.maybe(any.name, 0.2) },
  }),
  'encounters.start': (any) => ({ id: any.id('encounters', `status = 'prepared'`) }),
  'encounters.next': (any) => ({ id: any.id('encounters', RUNNING) }),
  'encounters.wait': (any) => ({ id: any.id('encounters', RUNNING), how: any.of(['delaying', 'ready']) }),
  'encounters.end': (any) => ({ id: any.id('encounters', RUNNING) }),
  'encounters.delete': (any) => ({ id: any.id('encounters') }),
  'combatants.stepIn': (any) => ({ id: any.id('combatants', 'waiting IS NOT NULL') }),
  'combatants.edit': (any) => ({
    id: any.id('combatants'),
    ...any.someOf({ alias: any.name(), initiative: any.int(1, 30) }),
  }),
  'combatants.markAction': (any) => ({
    id: any.id('combatants'),
    action: any.of(['swift', 'move']),
    spent: any.chance(0.8),
  }),
  'combatants.remove': (any) => ({ id: any.id('combatants') }),
}
