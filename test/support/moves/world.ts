import type { Moves } from './picker'

export const worldMoves: Moves = {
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
