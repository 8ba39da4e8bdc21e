import type { Ctx, ReadCtx } from '../../../core'
import { nowOf } from '../../campaign/calendar'
import { type Session, sessionRows } from '../../campaign/log'
import { type Payment, paymentRows, paymentsFor } from './ledger'
import { moveCredits } from './paying'
import { openPurse } from './purse'

/** Whether a line follows the page of a session. Once that session is deleted, it is a line like any other. */
export function isSessionsReward(ctx: ReadCtx, { origin }: Payment): boolean {
  const [kind, id] = origin?.split(':') ?? []
  return kind === 'session' && sessionRows.find(ctx, Number(id)) !== undefined
}

/**
 * E13: a session that has begun has one line in the party's ledger, which follows the credits on its page.
 * The page and its recap tell of them, so the log does not.
 */
export function paySession(ctx: Ctx, session: Session): void {
  if (session.planned || session.rewardedByHand) return
  const origin = `session:${session.id}`
  const [line] = paymentsFor(ctx, origin)
  const amount = session.credits ?? 0
  const reason = `session ${session.number}`
  if (!amount) return line && paymentRows.remove(ctx, line.id)
  if (line) {
    const purseId = openPurse(ctx, null)
    const sides = amount > 0 ? { fromId: null, toId: purseId } : { fromId: purseId, toId: null }
    return paymentRows.update(ctx, line.id, { amount: Math.abs(amount), reason, ...sides })
  }
  const at = Math.min(nowOf(ctx), (session.undated ? null : session.endedAt) ?? Infinity)
  moveCredits(ctx, { holder: null, amount, reason, origin, at, asks: 'never', tell: null })
}
