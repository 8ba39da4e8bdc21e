import { sumBy } from 'es-toolkit'
import { Refusal } from './refusal'
import { DAY, dayOf, HOUR, type Instant, MINUTE, modulo } from './time'
import { count } from './words'

/** A month, a festival week, or a holiday, whose days stand outside the week (T2). */
export interface Period {
  name: string
  days: number
  kind: 'month' | 'festival' | 'holiday'
}

/** How years are counted (T3): the year shown is the year ABY plus `offset`. */
export interface Reckoning {
  before: string
  after: string
  offset: number
  /** Written year:month:day. */
  numeric: boolean
}

export interface Calendar {
  periods: Period[]
  weekdays: string[]
  reckoning: Reckoning
  /** The day, counted from the epoch, on which year 0 begins. An edit moves it so that today keeps its date (T1). */
  firstDay?: number
  /** The weekday on which year 0 begins, moved likewise. */
  firstWeekday?: number
}

/** `year` counts from 0 ABY whatever the reckoning, and `period` is an index. */
export interface GameDate {
  year: number
  period: number
  day: number
  secondOfDay: number
}

export const RECKONINGS = {
  'BBY/ABY': { before: 'BBY', after: 'ABY', offset: 0, numeric: false },
  GrS: { before: 'BrS', after: 'GrS', offset: 35, numeric: true },
  'BTC/ATC': { before: 'BTC', after: 'ATC', offset: 3653, numeric: false },
} satisfies Record<string, Reckoning>

export const daysInYear = (calendar: Calendar): number => sumBy(calendar.periods, (period) => period.days)

export const monthsOf = (calendar: Calendar): Period[] => calendar.periods.filter(({ kind }) => kind === 'month')

export function periodOf(calendar: Calendar, date: Pick<GameDate, 'period'>): Period {
  const period = calendar.periods[date.period]
  if (!period) throw new Refusal('The calendar has no such month.')
  return period
}

export function dateOf(calendar: Calendar, at: Instant): GameDate {
  const yearDays = daysInYear(calendar)
  const days = dayOf(at) - (calendar.firstDay ?? 0)
  let day = modulo(days, yearDays)
  let period = 0
  while (day >= periodOf(calendar, { period }).days) day -= periodOf(calendar, { period: period++ }).days
  return { year: Math.floor(days / yearDays), period, day: day + 1, secondOfDay: modulo(at, DAY) }
}

export function instantOf(calendar: Calendar, date: GameDate): Instant {
  const { name, days } = periodOf(calendar, date)
  if (date.day < 1 || date.day > days) {
    throw new Refusal(`${name} has ${count(days, 'day')}, so there is no ${name} ${date.day}.`)
  }
  const before = sumBy(calendar.periods.slice(0, date.period), (period) => period.days)
  return ((calendar.firstDay ?? 0) + date.year * daysInYear(calendar) + before + date.day - 1) * DAY + date.secondOfDay
}

/** The place of a day in the week. A holiday has that of the next day which is in the week. */
export function placeInWeek(calendar: Calendar, date: GameDate): number {
  const inWeeks = (periods: Period[]) => sumBy(periods, ({ kind, days }) => (kind === 'holiday' ? 0 : days))
  const before = date.year * inWeeks(calendar.periods) + inWeeks(calendar.periods.slice(0, date.period))
  const into = periodOf(calendar, date).kind === 'holiday' ? 0 : date.day - 1
  return modulo((calendar.firstWeekday ?? 0) + before + into, calendar.weekdays.length)
}

/** Null on a holiday. */
export const weekdayOf = (calendar: Calendar, date: GameDate): number | null =>
  periodOf(calendar, date).kind === 'holiday' ? null : placeInWeek(calendar, date)

export function yearText({ reckoning }: Calendar, year: number): string {
  const shown = year + reckoning.offset
  return shown < 0 ? `${-shown} ${reckoning.before}` : `${shown} ${reckoning.after}`
}

export function dayText(calendar: Calendar, date: GameDate): string {
  const period = periodOf(calendar, date)
  if (calendar.reckoning.numeric && period.kind === 'month') {
    return `${date.year + calendar.reckoning.offset}:${monthsOf(calendar).indexOf(period) + 1}:${date.day}`
  }
  return `${period.name}${period.days > 1 ? ` ${date.day}` : ''}, ${yearText(calendar, date.year)}`
}

/** Seconds are shown only where there are any. */
export function timeText(secondOfDay: number): string {
  const parts = [Math.floor(secondOfDay / HOUR), Math.floor((secondOfDay % HOUR) / MINUTE), secondOfDay % MINUTE]
  return (parts[2] ? parts : parts.slice(0, 2)).map((part) => String(part).padStart(2, '0')).join(':')
}
