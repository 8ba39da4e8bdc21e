import type { Ctx } from '../../../core'
import { count } from '../../../rules/words'
import { type Actor, actorRows, conditionsOf, isMachine } from '../../cast/actors'
import { cure, heal, rest } from '../../cast/harm'
import { payPrice } from '../../holdings/credits'
import { priceOf } from '../../holdings/prices'

/** E10: one operation clears every persistent condition, so that rest can begin to help. */
export function operate(ctx: Ctx, actor: Actor): void {
  const conditions = conditionsOf(ctx, actor)
  if (!conditions.length) return
  for (const { id } of conditions) cure(ctx, id)
  payPrice(ctx, priceOf(ctx, 'surgery'), { holder: actor, reason: isMachine(actor) ? 'repairs' : 'surgery' })
}

/** E9: care heals as much again as rest does, and is paid for only while it is needed. */
function nurse(ctx: Ctx, actor: Actor, nights: number): void {
  const days = Math.min(nights, Math.ceil(actor.hpLost / (2 * actor.level)))
  if (!days) return
  heal(ctx, actor, actor.level * days, `has ${count(days, 'day')} of care`)
  payPrice(ctx, priceOf(ctx, 'longTermCare') * days, { holder: actor, reason: 'long-term care' })
}

export function convalesce(ctx: Ctx, { id }: Actor, nights: number, care: boolean): void {
  if (!nights) return
  if (care) nurse(ctx, actorRows.get(ctx, id), nights)
  const actor = actorRows.get(ctx, id)
  if (actor.hpLost || actor.step) rest(ctx, actor, nights)
}
