// A split party, and where people are.
import { type Moves, noInput, type Picker } from './picker'

const spot = (any: Picker) => (any.chance(0.8) ? { systemId: any.system() } : { placeId: any.id('places') })

export const groupsMoves: Moves = {
  'groups.list': noInput,
  'groups.everSplit': noInput,
  'groups.split': (any) => ({ name: any.name(), ids: any.times(1, 2, () => any.actor()) }),
  'groups.play': (any) => ({ id: any.id('groups') }),
  'groups.rename': (any) => ({ id: any.id('groups'), name: any.name() }),
  'groups.move': (any) => ({ ids: [any.actor()], groupId: any.chance(0.8) ? any.id('groups') : null }),
  'groups.gap': noInput,
  'groups.rejoin': (any) => ({ ids: any.maybe(() => any.two((where) => any.id('groups', where))) }),

  'whereabouts.party': noInput,
  'whereabouts.of': (any) => ({ id: any.character() }),
  'whereabouts.history': (any) => ({ id: any.character() }),
  'whereabouts.here': spot,
  'whereabouts.visits': (any) => ({ systemId: any.system('id IN (SELECT system_id FROM stays)') }),
  'whereabouts.day': (any) => ({ date: `-${any.span()}` }),
  'whereabouts.set': (any) => ({ ids: [any.character()], ...any.maybe(() => spot(any), 0.9) }),
  'whereabouts.travel': (any) => ({
    ids: any.times(1, 2, () => any.character()),
    ...spot(any),
    takes: any.maybe(any.span, 0.7),
  }),
}
