import { and, gt, isNull, lte, or } from 'drizzle-orm'
import { type Ctx, named, type Named, type ReadCtx, say, telling } from '../../../core'
import { nextTurn, repeatText, turnAt, turnsBy } from '../../../rules/repeats'
import { FARTHEST_INSTANT, type Instant, spanText } from '../../../rules/time'
import { count } from '../../../rules/words'
import { param, prepared, records } from '../../../store'
import { calendarOf, type Dated, datesOf, nowOf } from '../../campaign/calendar'
import type { Due } from '../../campaign/clock'
import { entry } from '../../campaign/log'
import { isSecret } from '../../campaign/secrets'
import { events } from './tables'

export type GameEvent = typeof events.$inferSelect

export const eventRows = records(events, 'event')

export const eventName = (event: { id: number; name: string }): Named => named('event', event)

const running = prepared((db) =>
  db
    .select()
    .from(events)
    .where(and(or(isNull(events.until), gt(events.until, param('after'))), lte(events.at, param('until')))),
)

/** The events that may come after one instant, up to another. */
export const eventsBetween = (ctx: ReadCtx, after: Instant, until: Instant): GameEvent[] =>
  running(ctx.db).all({ after, until })

/** The next turn of each event, soonest first. */
function nextTurns(ctx: ReadCtx, after: Instant, until = FARTHEST_INSTANT) {
  const calendar = calendarOf(ctx)
  return eventsBetween(ctx, after, until)
    .map((event) => ({ event, at: nextTurn(calendar, event, after) ?? Infinity }))
    .filter(({ at }) => at <= until)
    .sort((a, b) => a.at - b.at || a.event.id - b.event.id)
}

const fellDue = entry<{ event: Named }, { notes: string }>('event.due', {
  topic: 'time',
  text: ({ event }) => say`It is time: ${event}.`,
  aside: ({ notes }) => say`${notes}`,
})

const ranPast = entry<{ event: Named; times: number; first: Instant; last: Instant }>('event.passed', {
  topic: 'time',
  text: ({ event, times, first, last }, moment) =>
    times === 1
      ? say`${event} came and went on ${moment(first).day}.`
      : say`${event} came round ${count(times, 'time')}, from ${moment(first).day} to ${moment(last).day}.`,
})

export function eventsDue(ctx: ReadCtx, { after, until }: { after: Instant; until: Instant }): Due[] {
  const calendar = calendarOf(ctx)
  return nextTurns(ctx, after, until).map(({ event, at }) => {
    const name = eventName(event)
    const times = (from: Instant, end: Instant) => turnsBy(calendar, event, end) - turnsBy(calendar, event, from)
    function settleAll(ctx: Ctx, from: Instant, end: Instant): void {
      const first = nextTurn(calendar, event, from) ?? Infinity
      if (end < first) return
      const last = turnAt(calendar, event, turnsBy(calendar, event, end) - 1)
      telling(ctx, { at: last }, () => ranPast(ctx, { event: name, times: times(from, end), first, last }))
    }
    return {
      at,
      topic: 'event',
      text: say`${name}`,
      secret: isSecret(ctx, name.ref),
      // An event that is moved to another date falls due afresh.
      once: `${name.ref}:${event.at}`,
      stops: true,
      settle: (ctx) => void fellDue(ctx, { event: name }, event.notes ? { notes: event.notes } : undefined),
      passable: { reminder: event.repeat !== null, times, settle: settleAll },
    }
  })
}

/** What players may know is coming, soonest first. */
export function nextPublicEvents(ctx: ReadCtx, limit: number): { name: string; when: Dated }[] {
  const date = datesOf(ctx)
  return nextTurns(ctx, nowOf(ctx))
    .filter(({ event }) => !isSecret(ctx, eventName(event).ref))
    .slice(0, limit)
    .map(({ event, at }) => ({ name: event.name, when: date(at) }))
}

export function eventView(ctx: ReadCtx, event: GameEvent) {
  const calendar = calendarOf(ctx)
  const date = datesOf(ctx)
  const now = nowOf(ctx)
  const { id, name, notes, repeat } = event
  const { ref } = eventName(event)
  const until = repeat && event.until !== null ? date(event.until) : null
  const latest = turnAt(calendar, event, Math.max(0, turnsBy(calendar, event, now) - 1))
  const leader = eventRows.find(ctx, event.followsId)
  return {
    id,
    ref,
    name,
    notes,
    repeat,
    until,
    secret: isSecret(ctx, ref),
    follows: leader ? { id: leader.id, name: leader.name, gap: spanText(Math.max(0, event.at - leader.at)) } : null,
    first: date(event.at),
    /** Its next turn, or its last if none is left. */
    nearest: date(nextTurn(calendar, event, now) ?? latest),
    repeats: repeat && `${repeatText(repeat)}${until ? `, until ${until.day}` : ''}`,
  }
}

export const comingEvents = (ctx: ReadCtx, limit: number) =>
  nextTurns(ctx, nowOf(ctx))
    .slice(0, limit)
    .map(({ event }) => eventView(ctx, event))
