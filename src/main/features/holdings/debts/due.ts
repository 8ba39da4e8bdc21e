// Debts on the clock, and under Owed.
import { and, isNull, lte } from 'drizzle-orm'
import { type Ctx, type ReadCtx, type Ref, say, type Sentence } from '../../../core'
import { type CalendarChange, rescheduled } from '../../../rules/calendarChange'
import { creditsText } from '../../../rules/credits'
import type { Instant } from '../../../rules/time'
import { param, prepared } from '../../../store'
import type { Due } from '../../campaign/clock'
import type { Owed } from '../../campaign/owed'
import type { Particular } from '../../campaign/records'
import { isWithheld } from '../../campaign/secrets'
import { forText, holderOf } from '../credits'
import { aboutDebt } from './dealings'
import { datesOfDebt, type Debt, debtRows, nowOfDebt, openDebts, originOf, sidesOf, standingAt } from './debt'
import { fellDue } from './story'
import { debts } from './tables'
import { debtsListed } from './views'

const remindersBy = prepared((db) =>
  db
    .select()
    .from(debts)
    .where(and(isNull(debts.closedAt), lte(debts.remindAt, param('until')))),
)

export const debtsDue = (ctx: ReadCtx, { until }: { until: Instant }): Due[] =>
  remindersBy(ctx.db)
    .all({ until })
    .map((debt) => {
      const at = debt.remindAt!
      const sides = sidesOf(ctx, debt)
      return {
        at,
        for: holderOf(ctx, debt.purseId) ?? undefined,
        topic: 'event',
        text: say`${sides.debtor}’s debt to ${sides.creditor} falls due`,
        secret: isWithheld(ctx, originOf(debt)),
        settle(ctx) {
          debtRows.update(ctx, debt.id, { remindAt: null })
          aboutDebt(ctx, debt, () => fellDue(ctx, { ...sides, amount: standingAt(ctx, debt, at).owed }))
        },
      }
    })

function owing(ctx: ReadCtx, debt: Debt): Sentence {
  const { debtor, creditor } = sidesOf(ctx, debt)
  const sum = creditsText(standingAt(ctx, debt, nowOfDebt(ctx, debt)).owed)
  const due = debt.dueAt !== null && `, due ${datesOfDebt(ctx, debt)(debt.dueAt).fromNow}`
  return say`${debtor} owes ${creditor} ${sum}${forText(debt.reason)}${due}`
}

export const debtsOwed = (ctx: ReadCtx): Owed[] =>
  openDebts(ctx).map((debt) => ({
    rule: 'E15',
    text: say`${owing(ctx, debt)}.`,
    action: { type: 'debt', id: debt.id },
  }))

/** What is owed to and by a record, for its card and its page in the GM's vault. */
export function debtParticulars(ctx: ReadCtx, about: Ref): Particular[] {
  return debtsListed(ctx, about, 0).map((debt) => ({
    label: 'Debt',
    text: owing(ctx, debt),
    onCard: true,
    gmOnly: true,
  }))
}

/** T1: a debt that is not yet due keeps the date written on it. */
export function keepDueDates(ctx: Ctx, change: CalendarChange): void {
  for (const { id, dueAt, remindAt } of openDebts(ctx)) {
    if (dueAt === null) continue
    const { at } = rescheduled(change, { at: dueAt, repeat: null, until: dueAt })
    debtRows.update(ctx, id, { dueAt: at, remindAt: remindAt === null ? null : at })
  }
}
