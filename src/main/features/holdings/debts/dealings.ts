// Running up a debt, and paying it off.
import { type Ctx, type ReadCtx, telling } from '../../../core'
import { monthLength } from '../../../rules/dateText'
import { Refusal } from '../../../rules/refusal'
import type { Instant } from '../../../rules/time'
import { folded } from '../../../rules/words'
import { calendarOf, nowOf } from '../../campaign/calendar'
import { isSecret, setSecret } from '../../campaign/secrets'
import {
  actorBehind,
  findPurseId,
  type Holder,
  holderOf,
  isPartys,
  moveCredits,
  openPurse,
  type Other,
  otherColumns,
  otherIn,
  otherRef,
} from '../credits'
import {
  type Debt,
  debtName,
  debtRows,
  nowOfDebt,
  openDebts,
  originOf,
  repayable,
  reviewDebt,
  sidesOf,
  standingAt,
} from './debt'
import { forgiven, incurred, repaid } from './story'

export const aboutDebt = <T>(ctx: Ctx, debt: Debt, tell: () => T): T =>
  telling(ctx, { causes: [debtName(ctx, debt)] }, tell)

/** The columns for a due date. The log tells only of one that is still to come. */
export function dueColumns(ctx: ReadCtx, holder: Holder, since: Instant, dueAt: Instant | null) {
  if (dueAt !== null && dueAt < since) throw new Refusal('It would be due before it is owed.', 'due')
  return { dueAt, remindAt: dueAt !== null && dueAt > nowOf(ctx, holder) ? dueAt : null }
}

interface Terms extends Pick<Debt, 'direction' | 'principal' | 'percent' | 'reason' | 'since' | 'dueAt'> {
  holder: Holder
  other: Other
  /** The credits change hands now. */
  loan: boolean
  secret?: boolean
}

export function incur(ctx: Ctx, { holder, other, loan, secret, ...terms }: Terms): Debt {
  const { direction, principal, percent, reason, since, dueAt } = terms
  const otherActor = actorBehind(ctx, otherRef(other))
  if (holder && otherActor?.id === holder.id) throw new Refusal('Nobody can owe themselves.', 'other')
  const debt = debtRows.insert(ctx, {
    ...terms,
    ...otherColumns(other),
    ...dueColumns(ctx, holder, since, dueAt),
    purseId: openPurse(ctx, holder),
    month: monthLength(calendarOf(ctx)),
  })
  const isHidden = secret ?? !(isPartys(holder) || otherActor?.party)
  if (isHidden) setSecret(ctx, originOf(debt), true)
  const facts = { ...sidesOf(ctx, debt), amount: principal, reason, percent, dueAt, loan }
  aboutDebt(ctx, debt, () => telling(ctx, { at: since }, () => incurred(ctx, facts)))
  const amount = direction === 'owes' ? principal : -principal
  if (loan) moveCredits(ctx, { holder, amount, other, reason: 'a loan', at: since, secret: isHidden, tell: null })
  return debt
}

export function repay(ctx: Ctx, debt: Debt, amount: number, reason = ''): void {
  function tell(): void {
    const left = standingAt(ctx, debt, nowOfDebt(ctx, debt)).owed
    aboutDebt(ctx, debt, () => repaid(ctx, { ...sidesOf(ctx, debt), amount, left }))
  }
  moveCredits(ctx, {
    holder: holderOf(ctx, debt.purseId),
    amount: debt.direction === 'owes' ? -amount : amount,
    other: otherIn(ctx, debt),
    reason: reason || 'a debt',
    origin: originOf(debt),
    secret: isSecret(ctx, originOf(debt)),
    tell,
  })
  reviewDebt(ctx, debt)
}

export function forgive(ctx: Ctx, debt: Debt): void {
  const now = nowOfDebt(ctx, debt)
  const amount = standingAt(ctx, debt, now).owed
  debtRows.update(ctx, debt.id, { closedAt: now, forgiven: true })
  aboutDebt(ctx, debt, () => telling(ctx, { at: now }, () => forgiven(ctx, { ...sidesOf(ctx, debt), amount })))
}

const isWith = (debt: Debt, other: Other): boolean =>
  typeof other === 'string' ? !debt.otherRef && folded(debt.otherName) === folded(other) : debt.otherRef === other.ref

/** The debts between a purse and someone, in one direction, that can be paid now. */
export function debtsBetween(ctx: ReadCtx, holder: Holder, other: Other, direction: Debt['direction']): Debt[] {
  const purseId = findPurseId(ctx, holder)
  return openDebts(ctx).filter(
    (debt) => debt.purseId === purseId && debt.direction === direction && isWith(debt, other) && repayable(ctx, debt),
  )
}

/** E15: puts credits toward each debt in turn. Whatever is left over is an ordinary payment. */
export function payDown(ctx: Ctx, debts: [Debt, ...Debt[]], amount: number, reason: string): void {
  let left = amount
  for (const debt of debts) {
    const part = Math.min(left, repayable(ctx, debt))
    if (part) repay(ctx, debt, part, reason)
    left -= part
  }
  if (!left) return
  const [first] = debts
  const sides = { holder: holderOf(ctx, first.purseId), other: otherIn(ctx, first) }
  // Told on its own, what is paid on top of a secret debt would give the dealing away.
  const secret = debts.some((debt) => isSecret(ctx, originOf(debt))) || undefined
  moveCredits(ctx, { ...sides, amount: first.direction === 'owes' ? -left : left, reason, secret })
}
