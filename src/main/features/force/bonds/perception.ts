import type { Ctx, ReadCtx } from '../../../core'
import type { Actor } from '../../cast/actors'
import { endEffects, fightOf, inFight, type Lasting, remainingText, state } from '../../cast/effects'
import { type Bond, bondRows, partnersById, partnersIn } from './bond'

export const MEANS = ['presence in person', 'Telepathy', 'Farseeing', 'comms', 'a monitor', 'phantom pain'] as const

/** One partner holds it for both. With no means, it is the GM saying that there is none. */
const perception = state<{ means: string | null }>('perception', {
  name: ({ means }) => (means ? `Perception by ${means}` : 'Perception blocked'),
  rule: 'C8',
  about: { rows: bondRows, whenDeleted: 'ends' },
  offCards: true,
})

export const clearPerception = (ctx: Ctx, bond: Bond): void => endEffects(ctx, perception.about(ctx, bond))

/** It ends with its holder's rounds and encounter, so a partner who is in a fight holds it. */
function holderOf(ctx: ReadCtx, bond: Bond, source?: Actor): Actor {
  const [older, newer] = partnersById(ctx, bond)
  const preferred = source ?? older
  return [preferred, older, newer].find(({ id }) => inFight(ctx, id)) ?? preferred
}

/** `source` is the partner whose pain or power opens it. */
export function setPerception(ctx: Ctx, bond: Bond, means: string | null, lasts: Lasting, source?: Actor): void {
  // Other means stay open, so that an hour of phantom pain does not cut short a standing comm link.
  const replaced = perception.about(ctx, bond).filter(({ data }) => !means || !data.means || data.means === means)
  endEffects(ctx, replaced)
  perception.begin(ctx, holderOf(ctx, bond, source), { data: { means }, aboutId: bond.id, lasts })
}

/** C8: whether the partners perceive each other now, and how. */
export function perceptionOf(ctx: ReadCtx, bond: Bond): { open: boolean; how: string; remaining?: string } {
  const effect = perception.about(ctx, bond).at(-1)
  if (effect) return { open: effect.data.means !== null, how: effect.label, remaining: remainingText(ctx, effect) }
  const [first, second] = partnersIn(ctx, bond)
  const [firsts, seconds] = [first, second].map(({ id }) => ctx.gather(fightOf, id)[0]?.encounterId)
  if (firsts && firsts === seconds) return { open: true, how: 'In the same encounter' }
  if (first.aboardId && first.aboardId === second.aboardId) return { open: true, how: 'Aboard the same ship' }
  return { open: false, how: 'Out of perception' }
}
