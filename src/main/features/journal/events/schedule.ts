// When an event comes: as the GM types it, and through a change of calendar.
import type { Ctx, ReadCtx } from '../../../core'
import { dateOf, periodOf } from '../../../rules/calendar'
import { type CalendarChange, rescheduled } from '../../../rules/calendarChange'
import { Refusal } from '../../../rules/refusal'
import { canStartAt, type Repeat, type Schedule } from '../../../rules/repeats'
import { FARTHEST_INSTANT, nextDayAt } from '../../../rules/time'
import { calendarOf, readWhen } from '../../campaign/calendar'
import { eventRows, eventsBetween } from './events'

interface TypedSchedule {
  date: string | number
  repeat: Repeat | null
  until?: string | number
}

export function readSchedule(ctx: ReadCtx, typed: TypedSchedule, before?: Schedule): Schedule {
  const calendar = calendarOf(ctx)
  const at = readWhen(ctx, typed.date, 'date')
  const { repeat } = typed
  if (!repeat) return { at, repeat, until: at }
  // A start that an earlier change of calendar left in a festival must not stop other edits.
  const unchanged = at === before?.at && repeat.unit === before.repeat?.unit
  if (!unchanged && !canStartAt(calendar, at, repeat)) {
    const { name } = periodOf(calendar, dateOf(calendar, at))
    const why =
      repeat.unit === 'month'
        ? `${name} is in no month. Start on another day, or repeat by years.`
        : `${name} stands outside the week. Start on another day, or repeat by days.`
    throw new Refusal(why, 'repeat.unit')
  }
  const until = typed.until === undefined ? null : nextDayAt(readWhen(ctx, typed.until, 'until')) - 1
  if (until !== null && until < at) throw new Refusal('It would end before it begins.', 'until')
  return { at, repeat, until }
}

/** T1: coming events keep the dates written on them. */
export function keepEventDates(ctx: Ctx, change: CalendarChange): void {
  for (const event of eventsBetween(ctx, change.now, FARTHEST_INSTANT)) {
    const { at, until } = rescheduled(change, event)
    eventRows.update(ctx, event.id, { at, until })
  }
}
