// When a repeating event comes round. Any turn is worked out directly, so a thousand years cost no more than a week.
import { sumBy } from 'es-toolkit'
import { type Calendar, dateOf, instantOf, monthsOf, type Period, periodOf, weekdayOf } from './calendar'
import { DAY, FARTHEST_INSTANT, type Instant, modulo } from './time'
import { count } from './words'

export const REPEAT_UNITS = ['day', 'week', 'month', 'year'] as const

export interface Repeat {
  every: number
  unit: (typeof REPEAT_UNITS)[number]
}

export interface Schedule {
  at: Instant
  repeat: Repeat | null
  /** It does not come after this. */
  until: Instant | null
}

const daysInWeeks = ({ kind, days }: Period) => (kind === 'holiday' ? 0 : days)

/** Weeks keep their weekday across holidays, and a day that a short month lacks becomes its last. */
function later(calendar: Calendar, at: Instant, amount: number, unit: Repeat['unit']): Instant {
  if (unit === 'day' || amount === 0) return at + amount * DAY
  const { periods, weekdays } = calendar
  const date = dateOf(calendar, at)
  if (unit === 'year') return instantOf(calendar, { ...date, year: date.year + amount })
  if (unit === 'month') {
    const months = monthsOf(calendar)
    const index = periods.slice(0, date.period + 1).filter(({ kind }) => kind === 'month').length - 1 + amount
    const month = months[modulo(index, months.length)]!
    const year = date.year + Math.floor(index / months.length)
    return instantOf(calendar, { ...date, year, period: periods.indexOf(month), day: Math.min(date.day, month.days) })
  }
  if (weekdayOf(calendar, date) === null) return at + amount * weekdays.length * DAY
  const perYear = sumBy(periods, daysInWeeks)
  const index = sumBy(periods.slice(0, date.period), daysInWeeks) + date.day - 1 + amount * weekdays.length
  let period = 0
  let day = modulo(index, perYear)
  while (day >= daysInWeeks(periodOf(calendar, { period })))
    day -= daysInWeeks(periodOf(calendar, { period: period++ }))
  return instantOf(calendar, { ...date, year: date.year + Math.floor(index / perYear), period, day: day + 1 })
}

/** Whether a repeat can start on a day: a festival is in no month, and a holiday in no week. */
export function canStartAt(calendar: Calendar, at: Instant, { unit }: Repeat): boolean {
  const { kind } = periodOf(calendar, dateOf(calendar, at))
  return unit === 'month' ? kind === 'month' : unit !== 'week' || kind !== 'holiday'
}

/** The first turn is number 0. */
export const turnAt = (calendar: Calendar, { at, repeat }: Schedule, turn: number): Instant =>
  repeat ? later(calendar, at, turn * repeat.every, repeat.unit) : at

/** How many times it has come, up to and including an instant. */
export function turnsBy(calendar: Calendar, schedule: Schedule, instant: Instant): number {
  const end = Math.min(instant, schedule.until ?? FARTHEST_INSTANT)
  if (end < schedule.at) return 0
  if (!schedule.repeat) return 1
  let come = 0
  let toCome = 1
  while (turnAt(calendar, schedule, toCome) <= end) {
    come = toCome
    toCome *= 2
  }
  while (toCome - come > 1) {
    const middle = Math.floor((come + toCome) / 2)
    if (turnAt(calendar, schedule, middle) <= end) come = middle
    else toCome = middle
  }
  return toCome
}

/** Its turns after one instant, up to and including another. */
export function* turnsBetween(calendar: Calendar, schedule: Schedule, after: Instant, until = FARTHEST_INSTANT) {
  const end = Math.min(until, schedule.until ?? FARTHEST_INSTANT)
  for (let turn = turnsBy(calendar, schedule, after); schedule.repeat || turn === 0; turn++) {
    const at = turnAt(calendar, schedule, turn)
    if (at > end) return
    yield at
  }
}

export function nextTurn(calendar: Calendar, schedule: Schedule, after: Instant): Instant | undefined {
  const [next] = turnsBetween(calendar, schedule, after)
  return next
}

export const repeatText = ({ every, unit }: Repeat): string => `Every ${every === 1 ? unit : count(every, unit)}`
