import type { Moves } from './picker'

export const rulebookMoves: Moves = {
  'catalog.list': (any) => ({ kind: any.of(['power', 'maneuver', 'regimen', 'sphere']) }),
  'catalog.create': (any) => ({ kind: any.of(['power', 'regimen']), name: any.name() }),
  'catalog.edit': (any) => ({
    id: any.id('catalog'),
    ...any.someOf({ duration: 'brief', tiers: [{ dc: any.int(10, 30) }] }),
  }),
  'catalog.delete': (any) => ({ id: any.id('catalog') }),
}
