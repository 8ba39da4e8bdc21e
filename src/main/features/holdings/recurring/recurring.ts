// E1: costs and wages that fall due on the clock.
import { eq, lte } from 'drizzle-orm'
import { choose, type Ctx, named, type Named, type ReadCtx, say, telling } from '../../../core'
import { type CalendarChange, rescheduled } from '../../../rules/calendarChange'
import { creditsText, MOST_CREDITS } from '../../../rules/credits'
import { nextTurn, turnAt, turnsBy } from '../../../rules/repeats'
import { FARTHEST_INSTANT, type Instant } from '../../../rules/time'
import { grouped } from '../../../rules/words'
import { param, prepared, records } from '../../../store'
import { calendarOf } from '../../campaign/calendar'
import type { Due } from '../../campaign/clock'
import { entry } from '../../campaign/log'
import { deleteRecord } from '../../campaign/records'
import { isSecret, isWithheld } from '../../campaign/secrets'
import {
  type Holder,
  holderNamed,
  holderOf,
  moveCredits,
  otherIn,
  payerFor,
  payPrice,
  shortfall,
  THE_PARTY,
} from '../credits'
import { recurringPayments } from './tables'

export const recurringRows = records(recurringPayments, 'recurring payment')

export type Recurring = typeof recurringPayments.$inferSelect

export const recurringName = (recurring: Recurring): Named => named('recurring', recurring)

const missed = entry<{ holder?: Named; amount: number; reason: string }>('credits.missed', {
  topic: 'credits',
  text: ({ holder, amount, reason }) => say`${holder ?? THE_PARTY} does not pay ${creditsText(amount)} for ${reason}.`,
})

/** The question has one key for each cost, so a long advance asks once. */
function goesUnpaid(ctx: Ctx, recurring: Recurring, holder: Holder, amount: number, at: Instant): boolean {
  const payer = payerFor(ctx, holder)
  const short = payer !== undefined && shortfall(ctx, payer, amount, at)
  if (!short) return false
  const answer = choose(ctx, {
    key: `E1:short:${recurring.id}`,
    rule: 'E1',
    title: `${creditsText(amount)} for ${recurring.name} cannot be paid. ${short}`,
    options: [
      { value: 'anyway', label: 'Pay it anyway', detail: 'The purse goes below zero.' },
      { value: 'miss', label: 'Miss the payment', detail: 'The log says so.' },
    ],
    assume: 'anyway',
    skippable: true,
  })
  return answer === 'miss'
}

/** Pays every turn that is unpaid up to an instant, as one line. */
function payUpTo(ctx: Ctx, recurring: Recurring, at: Instant): void {
  const calendar = calendarOf(ctx)
  const turns = turnsBy(calendar, recurring, at) - turnsBy(calendar, recurring, recurring.dueAt! - 1)
  recurringRows.update(ctx, recurring.id, { dueAt: nextTurn(calendar, recurring, at) ?? null })
  if (turns < 1) return
  const holder = holderOf(ctx, recurring.purseId)
  const amount = Math.min(recurring.amount * turns, MOST_CREDITS)
  const reason = turns > 1 ? `${recurring.name}, ${grouped(turns)} times` : recurring.name
  const cause = recurringName(recurring)
  const dealing = {
    holder,
    other: otherIn(ctx, recurring),
    reason,
    at,
    asks: 'never',
    secret: isSecret(ctx, cause.ref),
  } as const
  telling(ctx, { at, causes: [cause] }, () => {
    if (recurring.income) moveCredits(ctx, { ...dealing, amount })
    else if (goesUnpaid(ctx, recurring, holder, amount, at))
      missed(ctx, { holder: holderNamed(holder), amount, reason })
    else payPrice(ctx, amount, dealing)
  })
}

const dueBy = prepared((db) =>
  db
    .select()
    .from(recurringPayments)
    .where(lte(recurringPayments.dueAt, param('until'))),
)

/** An advance over more turns than this pays them several at a time, so that a daily cost can run for years. */
const MOST_PAID_SINGLY = 40

function nextPaymentAt(ctx: ReadCtx, recurring: Recurring, until: Instant): Instant {
  const dueAt = recurring.dueAt!
  if (until > FARTHEST_INSTANT) return dueAt
  const calendar = calendarOf(ctx)
  const paid = turnsBy(calendar, recurring, dueAt - 1)
  const unpaid = turnsBy(calendar, recurring, until) - paid
  return unpaid > MOST_PAID_SINGLY ? turnAt(calendar, recurring, paid + Math.floor(unpaid / 4)) : dueAt
}

export const recurringDue = (ctx: ReadCtx, { until }: { until: Instant }): Due[] =>
  dueBy(ctx.db)
    .all({ until })
    .map((recurring) => {
      const at = nextPaymentAt(ctx, recurring, until)
      const holder = holderOf(ctx, recurring.purseId)
      const deed = `${recurring.income ? 'receives' : 'pays'} ${creditsText(recurring.amount)}`
      return {
        at,
        for: holder ?? undefined,
        topic: 'event',
        text: say`${holderNamed(holder) ?? THE_PARTY} ${deed} for ${recurringName(recurring)}`,
        secret: isWithheld(ctx, recurringName(recurring).ref),
        settle: (ctx) => payUpTo(ctx, recurring, at),
      }
    })

/** T1: the turns to come keep the dates written on them. */
export function keepPayDays(ctx: Ctx, change: CalendarChange): void {
  for (const recurring of dueBy(ctx.db).all({ until: FARTHEST_INSTANT })) {
    const paidTo = recurring.dueAt! - 1
    const { at, until } = rescheduled(change, recurring)
    const schedule = { ...recurring, at, until }
    // A clock that was set back leaves turns ahead of it that are already paid.
    const paidAhead = turnsBy(change.from, recurring, paidTo) - turnsBy(change.from, recurring, change.now)
    const dueAt = turnAt(change.to, schedule, turnsBy(change.to, schedule, change.now) + paidAhead)
    recurringRows.update(ctx, recurring.id, { at, until, dueAt: until !== null && dueAt > until ? null : dueAt })
  }
}

/** Nobody is left to pay or be paid. What has been paid stays in the ledger. */
export function endPaymentsWith(ctx: Ctx, { ref }: Named): void {
  const withThem = ctx.db.select().from(recurringPayments).where(eq(recurringPayments.otherRef, ref)).all()
  for (const recurring of withThem) deleteRecord(ctx, recurringName(recurring).ref)
}
