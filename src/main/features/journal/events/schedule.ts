// When an event comes: as the GM types it, and through a change of calendar.
import type { Ctx, ReadCtx } from '../../../core'
import { dateOf, periodOf } from '../../../rules/calendar'
import { type CalendarChange, rescheduled } from '../../../rules/calendarChange'
import { Refusal } from '../../../rules/refusal'
import { canStartAt, type Repeat, type Schedule } from '../../../rules/repeats'
import { FARTHEST_INSTANT, type Instant, nextDayAt } from '../../../rules/time'
import { calendarOf, readLength, readWhen } from '../../campaign/calendar'
import { eventRows, eventsBetween, type GameEvent } from './events'
import { needToComeAfter } from './plans'

interface TypedSchedule {
  date?: string | number
  /** In place of a date: how long after the event that it follows. */
  after?: string | number
  repeat: Repeat | null
  until?: string | number
}

function readStart(ctx: ReadCtx, { date, after }: TypedSchedule, leader?: GameEvent): Instant {
  if (after === undefined) {
    if (date === undefined) throw new Refusal('This cannot be empty.', 'date')
    return readWhen(ctx, date, 'date')
  }
  if (!leader) throw new Refusal('Choose the event that it follows.', 'followsId')
  if (date !== undefined) throw new Refusal('Give a date or a time after the other event, but not both.', 'after')
  return readWhen(ctx, leader.at + readLength(ctx, after, 'after'), 'after')
}

export function readSchedule(ctx: ReadCtx, typed: TypedSchedule, leader?: GameEvent, before?: GameEvent): Schedule {
  const calendar = calendarOf(ctx)
  const at = readStart(ctx, typed, leader)
  // A change of calendar may have put it ahead of its leader, which must not stop other edits.
  if (at !== before?.at || leader?.id !== before.followsId) needToComeAfter(ctx, leader, at, 'date')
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
