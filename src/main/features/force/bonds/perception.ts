import type { Ctx, ReadCtx } from '../../../core'
import {
  addEffect,
  type Effect,
  effectsOn,
  fightOf,
  type Lasting,
  remainingText,
  removeEffects,
} from '../../cast/effects'
import { type Bond, partnersIn } from './bond'

export const MEANS = ['presence in person', 'Telepathy', 'Farseeing', 'comms', 'a monitor', 'phantom pain'] as const

/** A link's perception is an effect on its first partner. A value of 0 is the GM saying that there is none. */
const stated = (ctx: ReadCtx, bond: Bond): Effect[] =>
  effectsOn(ctx, bond.firstId, 'perception').filter(({ aboutId }) => aboutId === bond.id)

export const clearPerception = (ctx: Ctx, bond: Bond): void => removeEffects(ctx, stated(ctx, bond))

export function setPerception(ctx: Ctx, bond: Bond, means: string | null, lasts: Lasting): void {
  const label = means ? `Perception by ${means}` : 'Perception blocked'
  // Other means stay open, so that an hour of phantom pain does not cut short a standing comm link.
  removeEffects(
    ctx,
    stated(ctx, bond).filter((effect) => !means || !effect.value || effect.label === label),
  )
  addEffect(ctx, bond.firstId, {
    label,
    applies: 'perception',
    value: means ? 1 : 0,
    aboutId: bond.id,
    rule: 'C8',
    lasts,
  })
}

/** C8: whether the partners perceive each other now, and how. */
export function perceptionOf(ctx: ReadCtx, bond: Bond): { open: boolean; how: string; remaining?: string } {
  const effect = stated(ctx, bond).at(-1)
  if (effect) return { open: effect.value > 0, how: effect.label, remaining: remainingText(ctx, effect) }
  const [first, second] = partnersIn(ctx, bond)
  const [firsts, seconds] = [first, second].map(({ id }) => ctx.gather(fightOf, id)[0]?.encounterId)
  if (firsts && firsts === seconds) return { open: true, how: 'In the same encounter' }
  if (first.aboardId && first.aboardId === second.aboardId) return { open: true, how: 'Aboard the same ship' }
  return { open: false, how: 'Out of perception' }
}
