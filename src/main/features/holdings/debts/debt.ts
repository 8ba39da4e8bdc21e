// A debt, and what is left of it.
import { gt, isNull } from 'drizzle-orm'
import { sortBy } from 'es-toolkit'
import { type Ctx, named, type Named, plainText, type ReadCtx, say } from '../../../core'
import { type Standing, standingOf } from '../../../rules/credits'
import type { Instant } from '../../../rules/time'
import { param, prepared, records } from '../../../store'
import { datesOf, earliestNow, nowOf } from '../../campaign/calendar'
import { holderNamed, holderOf, type Other, otherIn, type Payment, paymentsFor, THE_PARTY } from '../credits'
import { debts } from './tables'

export const debtRows = records(debts, 'debt')

export type Debt = typeof debts.$inferSelect

/** The `origin` of its repayments. */
export const originOf = ({ id }: Debt) => `debt:${id}` as const

/** T5: a debt runs on the clock of whoever holds its purse. */
export const nowOfDebt = (ctx: ReadCtx, debt: Debt): Instant => nowOf(ctx, holderOf(ctx, debt.purseId))

export const datesOfDebt = (ctx: ReadCtx, debt: Debt) => datesOf(ctx, holderOf(ctx, debt.purseId))

export const isClosedAt = ({ closedAt }: Debt, at: Instant): boolean => closedAt !== null && closedAt <= at

export interface Sides {
  debtor: Other
  creditor: Other
}

/** Worded for a sentence that the debtor opens. */
export function sidesOf(ctx: ReadCtx, debt: Debt): Sides {
  const holder = holderNamed(holderOf(ctx, debt.purseId))
  const other = otherIn(ctx, debt)
  if (debt.direction === 'owes') return { debtor: holder ?? THE_PARTY, creditor: other }
  return { debtor: other, creditor: holder ?? 'the party' }
}

export function debtName(ctx: ReadCtx, debt: Debt): Named {
  const { debtor, creditor } = sidesOf(ctx, debt)
  return named('debt', { id: debt.id, name: plainText(say`${debtor}’s debt to ${creditor}`) })
}

export function standingAt(ctx: ReadCtx, debt: Debt, at: Instant): Standing {
  const standing = standingOf(debt, paymentsFor(ctx, originOf(debt)), at)
  return isClosedAt(debt, at) ? { ...standing, principal: 0, interest: 0, owed: 0 } : standing
}

/** The most that can be repaid now. What is repaid or forgiven on a later date is not repaid again. */
export function repayable(ctx: ReadCtx, debt: Debt): number {
  if (debt.closedAt !== null) return 0
  const now = nowOfDebt(ctx, debt)
  const latest = Math.max(now, paymentsFor(ctx, originOf(debt)).at(-1)?.at ?? now)
  return Math.min(standingAt(ctx, debt, now).owed, standingAt(ctx, debt, latest).owed)
}

/** Closes a debt that its repayments have cleared, and opens again one that they no longer do. */
export function reviewDebt(ctx: Ctx, debt: Debt): void {
  if (debt.forgiven) return
  const repayments = paymentsFor(ctx, originOf(debt))
  const last = repayments.find(({ at }) => standingOf(debt, repayments, at).owed === 0)
  debtRows.update(ctx, debt.id, { closedAt: last?.at ?? null })
}

export function reviewDebtPaidBy(ctx: Ctx, { origin }: Payment): void {
  const [kind, id] = origin?.split(':') ?? []
  const debt = kind === 'debt' && debtRows.find(ctx, Number(id))
  if (debt) reviewDebt(ctx, debt)
}

const neverClosed = prepared((db) => db.select().from(debts).where(isNull(debts.closedAt)))
const closedAfter = prepared((db) =>
  db
    .select()
    .from(debts)
    .where(gt(debts.closedAt, param('now'))),
)

/** Those that stand today: the soonest due first, and then the oldest. */
export function openDebts(ctx: ReadCtx): Debt[] {
  const open = [...neverClosed(ctx.db).all(), ...closedAfter(ctx.db).all({ now: earliestNow(ctx) })].filter((debt) => {
    const now = nowOfDebt(ctx, debt)
    return debt.since <= now && !isClosedAt(debt, now)
  })
  return sortBy(open, [({ dueAt }) => dueAt ?? Number.MAX_SAFE_INTEGER, 'since', 'id'])
}
