import { ATTITUDES } from '../../../src/main/rules/attitudes'
import type { Moves, Picker } from './picker'

const person = (any: Picker) => `character:${any.character()}`
const faction = (any: Picker) => `faction:${any.id('factions')}`
const place = (any: Picker) => `place:${any.id('places')}`
const anyone = (any: Picker) => any.of([person, faction])(any)
const anything = (any: Picker) => any.of([person, faction, place, () => any.ref()])(any)

const tie = (any: Picker) =>
  any.of([
    () => ({ kind: 'member' as const, owner: faction(any), other: person(any) }),
    () => ({ kind: 'holding' as const, owner: anyone(any), other: any.chance() ? place(any) : `ship:${any.ship()}` }),
    () => ({ kind: 'relationship' as const, owner: anyone(any), other: anyone(any) }),
  ])()

const search = (any: Picker) => (any.chance() ? { search: any.name().slice(0, 2) } : {})

export const worldMoves: Moves = {
  'places.list': (any) => (any.chance() ? { systemId: any.system() } : search(any)),
  'places.get': (any) => ({ id: any.id('places') }),
  'factions.list': search,
  'factions.get': (any) => ({ id: any.id('factions') }),
  'ties.list': (any) => ({ ref: anything(any) }),
  'ties.create': (any) => ({ ...tie(any), role: any.name(), secret: any.chance() }),
  'ties.edit': (any) => ({ id: any.id('ties'), role: any.name() }),
  'ties.end': (any) => ({ id: any.id('ties', 'until IS NULL') }),
  'ties.delete': (any) => ({ id: any.id('ties') }),
  'standings.get': (any) => ({ ref: anyone(any) }),
  'standings.set': (any) => ({
    ref: anyone(any),
    attitude: any.of(ATTITUDES),
    reason: any.name(),
    secret: any.chance(),
  }),
  'standings.delete': (any) => ({ id: any.id('standings') }),
  'people.list': search,
  'people.get': (any) => ({ id: any.character() }),
  'people.create': (any) => ({ name: any.name(), description: 'Rodian fence', attitude: any.of(ATTITUDES) }),
  'people.edit': (any) => ({ id: any.character(), species: any.of(['Bothan', 'Duros', '']) }),
  'people.seen': (any) => ({ id: any.character(), ...(any.chance() ? { where: place(any) } : { date: '-3d' }) }),
  'notes.makeRecord': (any) => ({
    id: any.id('notes'),
    into: any.of(['person', 'place', 'faction']),
    name: any.name(),
  }),
  'mentions.list': (any) => ({ ref: anything(any) }),
  'mentions.read': (any) => ({ text: `Ask [${any.name()}](${person(any)}).` }),
  'records.card': (any) => ({ ref: anything(any) }),
  'places.create': (any) => ({ name: any.name(), systemId: any.system(), secret: any.chance(0.3) }),
  'places.edit': (any) => ({
    id: any.id('places'),
    ...(any.chance() ? { name: any.name() } : { systemId: any.system() }),
  }),
  'places.delete': (any) => ({ id: any.id('places') }),
  'factions.create': (any) => ({ name: any.name(), description: any.name(), secret: any.chance(0.3) }),
  'factions.edit': (any) => ({ id: any.id('factions'), name: any.name() }),
  'factions.delete': (any) => ({ id: any.id('factions') }),
}
