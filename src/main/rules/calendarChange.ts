// T1: what a change of calendar keeps. Instants never move, so it decides which of them the new dates name.
import { type Calendar, dateOf, daysInYear, type GameDate, instantOf, periodOf, placeInWeek } from './calendar'
import { canStartAt, nextTurn, type Repeat, type Schedule, turnAt, turnsBy } from './repeats'
import { DAY, dayOf, type Instant, modulo } from './time'
import { folded } from './words'

export interface CalendarChange {
  from: Calendar
  to: Calendar
  now: Instant
}

/** Where an item of one list of names stands in another: under its own name, or renamed. */
function counterpart(before: string[], after: string[], index: number): number | undefined {
  const oldNames = before.map(folded)
  const newNames = after.map(folded)
  const name = oldNames[index]!
  if (newNames.includes(name)) return newNames.indexOf(name)
  const gone = oldNames.filter((each) => !newNames.includes(each))
  const come = newNames.filter((each) => !oldNames.includes(each))
  return gone.length === come.length ? newNames.indexOf(come[gone.indexOf(name)]!) : undefined
}

/** A date as another calendar writes it, if that has its month. A day that the month has lost becomes its last. */
function sameDate(from: Calendar, to: Calendar, date: GameDate): GameDate | undefined {
  const namesIn = ({ periods }: Calendar) => periods.map(({ name }) => name)
  const period = counterpart(namesIn(from), namesIn(to), date.period)
  return period === undefined ? undefined : { ...date, period, day: Math.min(date.day, periodOf(to, { period }).days) }
}

function sameDayOfYear(from: Calendar, to: Calendar, date: GameDate): GameDate {
  const newYear = { year: date.year, period: 0, day: 1, secondOfDay: 0 }
  const days = dayOf(instantOf(from, date) - instantOf(from, newYear))
  return dateOf(to, instantOf(to, newYear) + Math.min(days, daysInYear(to) - 1) * DAY)
}

/** The new calendar, laid over the days so that today keeps its weekday, and its date unless another is given. */
export function keepingToday({ from, to, now }: CalendarChange, given?: GameDate): Calendar {
  const bare = { periods: to.periods, weekdays: to.weekdays, reckoning: to.reckoning }
  const old = dateOf(from, now)
  const today = given ?? sameDate(from, bare, old) ?? sameDayOfYear(from, bare, old)
  const oldWeekday = placeInWeek(from, old)
  const weekday = counterpart(from.weekdays, to.weekdays, oldWeekday) ?? oldWeekday
  return {
    ...bare,
    firstDay: dayOf(now) - dayOf(instantOf(bare, today)),
    firstWeekday: modulo(weekday - placeInWeek(bare, today), to.weekdays.length),
  }
}

/** The instant that now bears the date which `at` bore. With no such date, it is as far from today as it was. */
function asWritten({ from, to }: CalendarChange, at: Instant): Instant {
  const date = sameDate(from, to, dateOf(from, at))
  return date ? instantOf(to, date) : at
}

function firstStartFrom(calendar: Calendar, at: Instant, repeat: Repeat): Instant {
  let start = at
  while (!canStartAt(calendar, start, repeat)) start += DAY
  return start
}

/** A repeat's first turn, chosen so that it comes next at `next`, and keeps its earlier turns where it can. */
function firstTurn(change: CalendarChange, old: Schedule, repeat: Repeat, next: Instant): Instant {
  const { from, to, now } = change
  const startingAt = (at: Instant) => ({ at, repeat, until: null })
  const comesNext = (at: Instant) => (canStartAt(to, at, repeat) ? nextTurn(to, startingAt(at), now) : undefined)
  const written = asWritten(change, old.at)
  const following = comesNext(written)
  if (following === next) return written
  if (following !== undefined && (repeat.unit === 'month' || repeat.unit === 'year')) {
    // `next` may be the last day of a short month, which stood in for the day that is written.
    const monthOf = (at: Instant) => dayOf(at) - dateOf(to, at).day
    if (monthOf(following) === monthOf(next)) return written
  }
  const countedBack = turnAt(to, startingAt(next), -turnsBy(from, old, now))
  return comesNext(countedBack) === next ? countedBack : next
}

/**
 * What is still to come keeps the date written on it, unless that is now past: nothing is skipped.
 * A daily or weekly round that has begun keeps its beat instead.
 */
export function rescheduled(change: CalendarChange, old: Schedule): Schedule {
  const { from, to, now } = change
  const { repeat } = old
  const due = nextTurn(from, old, now)
  if (due === undefined) {
    // A repeat that has had its last turn must not find room for another.
    const revived = nextTurn(to, old, now) !== undefined
    return revived ? { ...old, until: now } : old
  }
  const keepsBeat = old.at <= now && (repeat?.unit === 'day' || repeat?.unit === 'week')
  const written = asWritten(change, due)
  const kept = keepsBeat || written <= now ? due : written
  if (!repeat) return { at: kept, repeat, until: kept }
  const next = firstStartFrom(to, kept, repeat)
  const until = old.until === null ? null : Math.max(asWritten(change, old.until), (dayOf(next) + 1) * DAY - 1)
  return { at: firstTurn(change, old, repeat, next), repeat, until }
}
