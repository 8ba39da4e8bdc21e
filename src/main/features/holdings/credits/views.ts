import { and, desc, eq, lte, type SQL } from 'drizzle-orm'
import { memoize, orderBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { FARTHEST_INSTANT, type Instant } from '../../../rules/time'
import { momentsOf, nowOf } from '../../campaign/calendar'
import { isSecret } from '../../campaign/secrets'
import { type Payment, paymentName } from './ledger'
import { otherIn } from './other'
import { balanceOf, findPurseId, type Holder, holderNamed, holderOf, THE_PARTY } from './purse'
import { isSessionsReward } from './rewards'
import { payments } from './tables'

export function paymentViews(ctx: ReadCtx, holder: Holder) {
  const moment = momentsOf(ctx)
  const now = nowOf(ctx, holder)
  const purse = memoize((id: number) => holderNamed(holderOf(ctx, id)) ?? THE_PARTY)
  return (payment: Payment) => {
    const { id, at, amount, fromId, toId, reason } = payment
    const { ref } = paymentName(payment)
    return {
      id,
      ref,
      when: moment(at),
      /** It is dated after the holder's now, so it does not count yet. */
      toCome: at > now,
      amount,
      from: fromId ? purse(fromId) : otherIn(ctx, payment),
      to: toId ? purse(toId) : otherIn(ctx, payment),
      reason,
      secret: isSecret(ctx, ref),
      fromSession: isSessionsReward(ctx, payment),
    }
  }
}

/** A purse's lines, newest first, each with what it changed and the balance after it. */
export function statementOf(ctx: ReadCtx, holder: Holder, limit: number, until: Instant = FARTHEST_INSTANT) {
  const purseId = findPurseId(ctx, holder)
  if (!purseId) return []
  // One query for each side, so that each reads its index in order and stops at the limit.
  const newest = (side: SQL) =>
    ctx.db
      .select()
      .from(payments)
      .where(and(side, lte(payments.at, until)))
      .orderBy(desc(payments.at), desc(payments.id))
      .limit(limit)
      .all()
  const both = [...newest(eq(payments.fromId, purseId)), ...newest(eq(payments.toId, purseId))]
  const view = paymentViews(ctx, holder)
  let before = balanceOf(ctx, holder, until)
  return orderBy(both, ['at', 'id'], ['desc', 'desc'])
    .slice(0, limit)
    .map((payment) => {
      const change = payment.toId === purseId ? payment.amount : -payment.amount
      const balance = before
      before -= change
      return { ...view(payment), change, balance }
    })
}
