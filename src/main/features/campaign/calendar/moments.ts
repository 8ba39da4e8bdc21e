import { memoize } from 'es-toolkit'
import standard from '../../../../../resources/calendars/galactic-standard.json'
import type { Ctx, ReadCtx } from '../../../core'
import { type Calendar, dateOf, dayText, type Period, RECKONINGS, timeText, weekdayOf } from '../../../rules/calendar'
import { readDate, readSpan, withinTime } from '../../../rules/dateText'
import { inField, Refusal } from '../../../rules/refusal'
import { fromNowText, HOUR, type Instant } from '../../../rules/time'
import { records } from '../../../store'
import type { Founding } from '../settings'
import { clocks, type Grouped, nowOf, setNow } from './now'
import { calendar } from './tables'

export const calendars = records(calendar, 'calendar')

export const DEFAULT_CALENDAR: Calendar = {
  periods: standard.periods as Period[],
  weekdays: standard.weekdays,
  reckoning: RECKONINGS['BBY/ABY'],
}

export const calendarOf = (ctx: ReadCtx): Calendar => calendars.get(ctx, 1).definition

export function startClock(ctx: Ctx, { date }: Founding): void {
  calendars.add(ctx, { id: 1, definition: DEFAULT_CALENDAR })
  clocks.add(ctx, { id: 1, now: 8 * HOUR })
  if (date !== undefined) setNow(ctx, readWhen(ctx, date, 'date'))
}

/** An instant with its name in the campaign's calendar. */
export interface Moment {
  at: Instant
  day: string
  time: string
  text: string
}

export interface Dated extends Moment {
  fromNow: string
}

/** A function that names instants. Get it once for a whole list. */
export function momentsOf(ctx: ReadCtx, definition = calendarOf(ctx)): (at: Instant) => Moment {
  // Lines of the log often share their instant.
  return memoize((at: Instant) => {
    const date = dateOf(definition, at)
    const day = dayText(definition, date)
    const time = timeText(date.secondOfDay)
    return { at, day, time, text: `${day} ${time.slice(0, 5)}` }
  })
}

/** The same, with how far off each instant is for someone, or else for the group in play. */
export function datesOf(ctx: ReadCtx, someone?: Grouped | null): (at: Instant) => Dated {
  const moment = momentsOf(ctx)
  const now = nowOf(ctx, someone)
  return (at) => ({ ...moment(at), fromNow: fromNowText(at, now) })
}

/** The name of an instant's weekday; null on a holiday. */
export function weekdayAt(ctx: ReadCtx, at: Instant): string | null {
  const definition = calendarOf(ctx)
  return definition.weekdays[weekdayOf(definition, dateOf(definition, at)) ?? -1] ?? null
}

function wholeSeconds(value: number): number {
  if (!Number.isInteger(value)) throw new Refusal('Time is counted in whole seconds.')
  return withinTime(value)
}

/** A date as typed, or seconds from the epoch. */
export const readWhen = (ctx: ReadCtx, when: string | number, field: string, now = nowOf(ctx)): Instant =>
  inField(field, () => (typeof when === 'number' ? wholeSeconds(when) : readDate(calendarOf(ctx), when, now)))

/** A date that has already come for someone; their now, if none is given. */
export function readPast(
  ctx: ReadCtx,
  when: string | number | undefined,
  field: string,
  someone?: Grouped | null,
): Instant {
  const now = nowOf(ctx, someone)
  const at = when === undefined ? now : readWhen(ctx, when, field, now)
  if (at > now) throw new Refusal('That date is still to come.', field)
  return at
}

/** A length of time as typed, or seconds. */
export function readLength(ctx: ReadCtx, span: string | number, field: string): number {
  const seconds = inField(field, () =>
    typeof span === 'number' ? wholeSeconds(span) : readSpan(calendarOf(ctx), span),
  )
  if (seconds <= 0) throw new Refusal('Give a length of time above zero.', field)
  return seconds
}
