import type { Moves } from './picker'

export const rulebookMoves: Moves = {
  'rules.list': (any) => ({ search: any.of(['', 'A3', 'force point']) }),
  'rules.get': (any) => ({ id: any.of(['A10', 'T2', 'F7', 'C9']) }),
  'catalog.list': (any) => ({ kind: any.of(['power', 'maneuver', 'regimen', 'sphere']) }),
  'catalog.create': (any) => ({ kind: any.of(['power', 'regimen']), name: any.name() }),
  'catalog.edit': (any) => ({
    id: any.id('catalog'),
    ...any.someOf({ duration: 'brief', tiers: [{ dc: any.int(10, 30) }] }),
  }),
  'catalog.delete': (any) => ({ id: any.id('catalog') }),
}
