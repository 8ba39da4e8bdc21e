// The calendar as it is drawn: a page is a month with the festivals that follow it.
import { and, eq, gte, isNull, lt, or } from 'drizzle-orm'
import { clamp, range, sumBy, uniq } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { type Calendar, dateOf, daysInYear, instantOf, periodOf, weekdayOf, yearText } from '../../../rules/calendar'
import { turnsBetween } from '../../../rules/repeats'
import { DAY, dayOf, FARTHEST_INSTANT, type Instant } from '../../../rules/time'
import { calendarOf, datesOf, momentsOf, nowOf, weekdayAt } from '../../campaign/calendar'
import { sessions } from '../../campaign/log'
import { isSecret } from '../../campaign/secrets'
import { sessionName } from '../sessions'
import { trips, tripSummary } from '../../travel/trips'
import { eventName, eventRows, eventsBetween, eventView } from './events'
import { planAround } from './plans'

interface Mark {
  kind: 'event' | 'session' | 'trip'
  id: number
  from: Instant
  to: Instant
  /** Put off until it is shown: a year has hundreds of trips, and names none. */
  label(): { name: string; secret: boolean }
}

/** What is on each of some days. */
function marksOn(ctx: ReadCtx, start: Instant, days: number): Mark[][] {
  const calendar = calendarOf(ctx)
  const end = start + days * DAY
  const byDay = range(days).map((): Mark[] => [])
  function mark(kind: Mark['kind'], id: number, from: Instant, to: Instant, label: Mark['label']): void {
    const first = Math.max(0, dayOf(from - start))
    const last = Math.min(days - 1, dayOf(to - start))
    for (let day = first; day <= last; day++) byDay[day]!.push({ kind, id, from, to, label })
  }
  for (const event of eventsBetween(ctx, start - 1, end - 1)) {
    const label = () => ({ name: event.name, secret: isSecret(ctx, eventName(event).ref) })
    for (const at of turnsBetween(calendar, event, start - 1, end - 1)) mark('event', event.id, at, at, label)
  }
  for (const marks of byDay) marks.sort((a, b) => a.from - b.from)
  const played = and(
    eq(sessions.planned, false),
    eq(sessions.undated, false),
    lt(sessions.startedAt, end),
    or(isNull(sessions.endedAt), gte(sessions.endedAt, start)),
  )
  for (const session of ctx.db.select().from(sessions).where(played).all()) {
    const to = Math.max(session.startedAt, session.endedAt ?? nowOf(ctx))
    mark('session', session.id, session.startedAt, to, () => ({ name: sessionName(session), secret: false }))
  }
  const flown = and(gte(trips.endsAt, start), lt(trips.departsAt, end))
  for (const trip of ctx.db.select().from(trips).where(flown).all()) {
    mark('trip', trip.id, trip.departsAt, trip.endsAt, () => {
      const secret = isSecret(ctx, `trip:${trip.id}`) || isSecret(ctx, `ship:${trip.shipId}`)
      return { name: tripSummary(ctx, trip), secret }
    })
  }
  return byDay
}

const startOf = (calendar: Calendar, year: number, period: number): Instant =>
  instantOf(calendar, { year, period, day: 1, secondOfDay: 0 })

/** The periods of each page. Festivals that open the year go with the first month. */
function pagesOf({ periods }: Calendar): number[][] {
  const starts = [0, ...[...periods.keys()].filter((index) => periods[index]!.kind === 'month').slice(1)]
  return starts.map((start, page) => range(start, starts[page + 1] ?? periods.length))
}

function periodView<T>(calendar: Calendar, year: number, period: number, contents: (at: Instant) => T) {
  const { name, kind, days } = periodOf(calendar, { period })
  const start = startOf(calendar, year, period)
  return {
    name,
    kind,
    /** The weekday of its first day; null on a holiday. */
    weekday: weekdayOf(calendar, dateOf(calendar, start)),
    days: range(days).map((index) => ({ day: index + 1, at: start + index * DAY, ...contents(start + index * DAY) })),
  }
}

const reachable = (at: Instant) => clamp(at, -FARTHEST_INSTANT, FARTHEST_INSTANT)

const frameOf = (ctx: ReadCtx, title: string, previous: Instant, next: Instant) => ({
  title,
  weekdays: calendarOf(ctx).weekdays,
  today: dayOf(nowOf(ctx)) * DAY,
  previous: reachable(previous),
  next: reachable(next),
})

const MARKS_IN_A_CELL = 3

export function monthView(ctx: ReadCtx, at: Instant) {
  const calendar = calendarOf(ctx)
  const moment = momentsOf(ctx)
  const pageAt = (at: Instant) => {
    const { year, period } = dateOf(calendar, at)
    const page = pagesOf(calendar).find((each) => each.includes(period))!
    return { year, page, start: startOf(calendar, year, page[0]!) }
  }
  const { year, page, start } = pageAt(at)
  const periods = page.map((period) => periodOf(calendar, { period }))
  const days = sumBy(periods, ({ days }) => days)
  const marks = marksOn(ctx, start, days)
  const contents = (at: Instant) => {
    const all = marks[dayOf(at - start)]!
    const shown = all.slice(0, MARKS_IN_A_CELL).map(({ kind, label }) => ({ kind, ...label() }))
    return { text: moment(at).day, marks: shown, more: all.length - shown.length }
  }
  const title = `${periods.find(({ kind }) => kind === 'month')?.name}, ${yearText(calendar, year)}`
  return {
    ...frameOf(ctx, title, pageAt(start - 1).start, start + days * DAY),
    periods: page.map((period) => periodView(calendar, year, period, contents)),
  }
}

export function yearView(ctx: ReadCtx, at: Instant) {
  const calendar = calendarOf(ctx)
  const moment = momentsOf(ctx)
  const { year } = dateOf(calendar, at)
  const days = daysInYear(calendar)
  const start = startOf(calendar, year, 0)
  const marks = marksOn(ctx, start, days)
  const contents = (at: Instant) => ({
    text: moment(at).day,
    kinds: uniq(marks[dayOf(at - start)]!.map(({ kind }) => kind)),
  })
  return {
    ...frameOf(ctx, yearText(calendar, year), at - days * DAY, at + days * DAY),
    pages: pagesOf(calendar).map((page) => page.map((period) => periodView(calendar, year, period, contents))),
  }
}

export function dayView(ctx: ReadCtx, at: Instant) {
  const date = datesOf(ctx)
  const start = dayOf(at) * DAY
  const marks = marksOn(ctx, start, 1)[0]!
  const daysAway = dayOf(at) - dayOf(nowOf(ctx))
  return {
    start: date(start),
    weekday: weekdayAt(ctx, at),
    daysAway,
    /** This day, at the clock's time of day. */
    sameTime: date(nowOf(ctx) + daysAway * DAY),
    events: marks
      .filter(({ kind }) => kind === 'event')
      .map(({ id, from }) => {
        const event = eventRows.get(ctx, id)
        return { ...eventView(ctx, event), when: date(from), plan: planAround(ctx, event) }
      }),
    spans: marks
      .filter(({ kind }) => kind !== 'event')
      .map(({ kind, id, from, to, label }) => ({ kind, id, ...label(), from: date(from), to: date(to) })),
  }
}
