// Named conditions, the GM's own rules, and what the attack dialog asks.
import type { Moves } from './picker'

const CONDITIONS = ['prone', 'onFire', 'cover', 'flatFooted', 'pinned', 'blinded', 'fightingDefensively']

const KINDS = ['condition', 'feat', 'option'] as const

export const traitsMoves: Moves = {
  'traits.list': (any) => ({ kind: any.of(KINDS) }),
  'traits.terms': () => ({}),
  'traits.create': (any) => ({
    kind: any.of(KINDS),
    name: any.of(['Dazed', 'Inspired', 'Soaked', 'Reckless']),
    modifiers: [{ to: any.of(['attack', 'reflex', 'damage'] as const), value: any.of([-2, 1]) }],
  }),
  'traits.edit': (any) => ({ key: any.of(CONDITIONS), modifiers: [{ to: 'attack', value: any.of([-1, -3]) }] }),
  'traits.delete'(any) {
    const row = any.row('traits')
    return { key: row.rewrites ?? `own${row.id}` }
  },
  'traits.put': (any) => ({
    actorId: any.actor(),
    key: any.of(CONDITIONS),
    lasts: any.of([undefined, '2 rounds', '1h']),
  }),
  'traits.lift'(any) {
    const row = any.row('effects', `kind = 'condition'`)
    return { actorId: row.actor_id, key: JSON.parse(row.data).key }
  },
  'attacks.toggles': (any) => ({ actorId: any.actor(), targetId: any.actor() }),
  'harm.equilibrium': (any) => ({ id: any.character('step > 0') }),
}
