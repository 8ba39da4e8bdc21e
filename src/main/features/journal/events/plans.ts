// T7: an event that follows another keeps its distance from it, so a plan slips as one.
import { eq } from 'drizzle-orm'
import { sortBy } from 'es-toolkit'
import { type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { withinTime } from '../../../rules/dateText'
import { inField, Refusal } from '../../../rules/refusal'
import type { Schedule } from '../../../rules/repeats'
import { DAY, FARTHEST_INSTANT, type Instant, nextDayAt, spanText } from '../../../rules/time'
import { count } from '../../../rules/words'
import { param, prepared } from '../../../store'
import { datesOf, nowOf } from '../../campaign/calendar'
import { entry } from '../../campaign/log'
import { nameSearch } from '../../campaign/records'
import { eventName, eventRows, eventsBetween, type GameEvent } from './events'
import { events } from './tables'

const following = prepared((db) =>
  db
    .select()
    .from(events)
    .where(eq(events.followsId, param('id'))),
)

const followersOf = (ctx: ReadCtx, { id }: GameEvent): GameEvent[] => following(ctx.db).all({ id })

/** Every event that slips when this one does. */
function laterSteps(ctx: ReadCtx, event: GameEvent): GameEvent[] {
  const steps = followersOf(ctx, event)
  // The list grows as it is walked.
  for (const step of steps) steps.push(...followersOf(ctx, step))
  return steps
}

/** The event that another is to follow. `follower` is absent while that one is still to be made. */
export function leaderAt(ctx: ReadCtx, id: number, follower?: GameEvent): GameEvent {
  const leader = inField('followsId', () => eventRows.get(ctx, id))
  if (leader.repeat) throw new Refusal(`${leader.name} repeats, so it has no one date to follow.`, 'followsId')
  if (leader.id === follower?.id) throw new Refusal('An event cannot follow itself.', 'followsId')
  if (follower && laterSteps(ctx, follower).some((step) => step.id === id))
    throw new Refusal(`${leader.name} already follows ${follower.name}.`, 'followsId')
  return leader
}

const MOST_OFFERED = 12

/** How long ago an event may have been, and still be offered as the start of a plan. */
const RECENTLY = 30 * DAY

export function possibleLeaders(ctx: ReadCtx, typed: string, follower?: GameEvent) {
  const date = datesOf(ctx)
  const barred = new Set(follower && [follower, ...laterSteps(ctx, follower)].map(({ id }) => id))
  return sortBy(eventsBetween(ctx, nowOf(ctx) - RECENTLY, FARTHEST_INSTANT), ['at'])
    .filter(nameSearch(typed, MOST_OFFERED).matches)
    .filter(({ id, repeat }) => !repeat && !barred.has(id))
    .slice(0, MOST_OFFERED)
    .map(({ id, name, at }) => ({ id, name, detail: date(at).text }))
}

export function needToComeAfter(ctx: ReadCtx, leader: GameEvent | undefined, at: Instant, field: string): void {
  if (!leader || at >= leader.at) return
  throw new Refusal(`It follows ${leader.name}, so it cannot come before ${datesOf(ctx)(leader.at).text}.`, field)
}

export function movedBy({ at, repeat, until }: Schedule, seconds: number): Schedule {
  const moved = withinTime(at + seconds)
  if (!repeat) return { at: moved, repeat, until: moved }
  // A repeat ends with a whole day, as it was typed.
  return { at: moved, repeat, until: until === null ? null : nextDayAt(withinTime(until + seconds)) - 1 }
}

const slipped = entry<{ event: Named; seconds: number; others: number }>('event.slipped', {
  topic: 'time',
  secret: true,
  text({ event, seconds, others }) {
    const how = `${seconds > 0 ? 'delayed' : 'brought forward'} by ${spanText(Math.abs(seconds))}`
    return say`${event} is ${how}${others > 0 && `, with ${count(others, 'event')} after it`}.`
  },
})

/** Gives an event a new schedule, and moves all that follows it by as much. */
export function reschedule(ctx: Ctx, event: GameEvent, schedule: Schedule): void {
  const steps = laterSteps(ctx, event)
  if (schedule.repeat && steps[0])
    throw new Refusal(`${steps[0].name} follows this event, so it cannot repeat.`, 'repeat.unit')
  eventRows.update(ctx, event.id, schedule)
  const seconds = schedule.at - event.at
  if (!seconds || !steps.length) return
  for (const step of steps) eventRows.update(ctx, step.id, movedBy(step, seconds))
  slipped(ctx, { event: eventName(event), seconds, others: steps.length })
}

/** The plan closes up over a deleted step. Every date stays. */
export function dropFromPlan(ctx: Ctx, event: GameEvent): void {
  const followers = followersOf(ctx, event)
  if (!followers.length) return
  for (const { id } of followers) eventRows.update(ctx, id, { followsId: event.followsId })
  const leader = eventRows.find(ctx, event.followsId)
  const kept = `Kept ${count(followers.length, 'event')} that followed it`
  ctx.step.kept = [leader ? `${kept}, now following ${leader.name}.` : `${kept}.`]
}

/** The whole plan that an event is part of, in date order. It is empty for an event that stands alone. */
export function planAround(ctx: ReadCtx, event: GameEvent) {
  let first = event
  while (first.followsId) first = eventRows.get(ctx, first.followsId)
  const steps = laterSteps(ctx, first)
  if (!steps.length) return []
  const date = datesOf(ctx)
  return sortBy([first, ...steps], ['at']).map(({ id, name, at }) => ({ id, name, when: date(at) }))
}
