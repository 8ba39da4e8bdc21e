import { and, desc, eq, lte, or } from 'drizzle-orm'
import type { ReadCtx, Ref } from '../../../core'
import { latestNow } from '../../campaign/calendar'
import { isSecret } from '../../campaign/secrets'
import { actorBehind, findPurseId } from '../credits'
import { datesOfDebt, type Debt, isClosedAt, nowOfDebt, openDebts, originOf, sidesOf, standingAt } from './debt'
import { debts } from './tables'

export function debtView(ctx: ReadCtx, debt: Debt) {
  const now = nowOfDebt(ctx, debt)
  const date = datesOfDebt(ctx, debt)
  const { id, reason, percent, dueAt, closedAt } = debt
  const { owed, interest, repaid } = standingAt(ctx, debt, now)
  const closed = closedAt !== null && closedAt <= now
  return {
    id,
    ref: originOf(debt),
    ...sidesOf(ctx, debt),
    reason,
    amount: debt.principal,
    percent,
    owed,
    interest,
    repaid,
    since: date(debt.since),
    due: dueAt === null ? null : date(dueAt),
    overdue: !closed && dueAt !== null && dueAt <= now,
    closed: closed ? { when: date(closedAt), forgiven: debt.forgiven } : null,
    secret: isSecret(ctx, originOf(debt)),
  }
}

/** The open debts, and then the latest few that are closed. With `about`, only those owed to or by that record. */
export function debtsListed(ctx: ReadCtx, about: Ref | undefined, closedLimit: number): Debt[] {
  const actor = actorBehind(ctx, about ?? null)
  const purseId = (actor && findPurseId(ctx, actor)) ?? 0
  const open = openDebts(ctx).filter((debt) => !about || debt.otherRef === about || debt.purseId === purseId)
  const closed = ctx.db
    .select()
    .from(debts)
    .where(and(lte(debts.closedAt, latestNow(ctx)), about && or(eq(debts.otherRef, about), eq(debts.purseId, purseId))))
    .orderBy(desc(debts.closedAt))
    .limit(closedLimit)
    .all()
    .filter((debt) => isClosedAt(debt, nowOfDebt(ctx, debt)))
  return [...open, ...closed]
}
