import { type Ctx, event, type ReadCtx, type Sentence, survey, telling } from '../../../core'
import type { Instant } from '../../../rules/time'
import { datesOf, type Grouped, groupInPlay, latestNow, nowOf, setNow } from '../calendar'
import { noteSettled, settledUntil } from './settled'

/** Something that falls due. */
export interface Due {
  at: Instant
  topic: 'travel' | 'navData' | 'force' | 'effect' | 'event'
  text: Sentence
  /** T5: it is settled when their group reaches it. What is for nobody is settled when the first group does. */
  for?: Grouped
  /** Names a date of the world's that a group may yet reach, though another is past it. It is settled only once. */
  once?: string
  /** Players do not know that it is coming. */
  secret?: boolean
  /** It happens to someone whom the players are not following, so its lines are the GM's alone. */
  offScreen?: boolean
  /** It needs the GM, so an advancing clock stops there. */
  stops?: boolean
  /** It depends on how someone stands by then, so the rest that they have had on the way is settled first. */
  afterRest?: boolean
  settle(ctx: Ctx): void
  /** Set on what the GM may run past: how often it comes in a stretch of time, and how to settle all of those at once. */
  passable?: {
    /** It comes round again and again, so a long skip runs past it unasked. */
    reminder: boolean
    times(after: Instant, until: Instant): number
    settle(ctx: Ctx, after: Instant, until: Instant): void
  }
}

export interface AgendaSpan {
  after: Instant
  until: Instant
  limit: number
  /** Whether someone is among those asked about. Only a `Due` that is for several people at once needs it. */
  concerns(someone: Grouped): boolean
}

/**
 * Each feature's next things, up to `until`: at least `limit` if it has as many, and all that share an instant.
 * What is derived from timestamps lies after `after`; what is stored is due until it is settled.
 */
export const agenda = survey<AgendaSpan, Due>('agenda')

/** Time has passed, by the GM's hand, for the group in play. */
export const timePassed = event<{ from: Instant; to: Instant }>('timePassed')

/** Features count other groups' things toward a limit, so a split party's agenda is gathered whole. */
const NO_LIMIT = Number.MAX_SAFE_INTEGER

/** T5: a group's own things, and the world's that no group has settled yet. */
function dueForGroup(ctx: ReadCtx, groupId: number, until: Instant): Due[] {
  const gather = (after: Instant, owner: number | null) =>
    ctx.gather(agenda, { after, until, limit: NO_LIMIT, concerns: (someone) => someone.groupId === owner })
  const theirs = gather(nowOf(ctx, { groupId }), groupId).filter((due) => due.once || due.for?.groupId === groupId)
  const worlds = gather(latestNow(ctx), null).filter((due) => !due.once && !due.for?.groupId)
  return [...theirs, ...worlds]
}

/** What lies ahead of a group, by default the one in play, soonest first. */
export function upcoming(ctx: ReadCtx, limit: number, until = NO_LIMIT, groupId = groupInPlay(ctx)): Due[] {
  const dues = groupId
    ? dueForGroup(ctx, groupId, until)
    : ctx.gather(agenda, { after: nowOf(ctx), until, limit, concerns: () => true })
  return dues.sort((a, b) => a.at - b.at)
}

/** Another group has settled it. It stays on the agenda, as the moment when this group hears of it. */
const isSettled = (ctx: ReadCtx, due: Due): boolean => due.at <= settledUntil(ctx, due.once)

/** A group's agenda, as the GM reads it. */
export function agendaView(ctx: ReadCtx, limit: number, until = NO_LIMIT, groupId = groupInPlay(ctx)) {
  const date = datesOf(ctx, { groupId })
  return upcoming(ctx, limit, until, groupId)
    .slice(0, limit)
    .map((due) => {
      const { at, topic, text, secret = false, stops = false } = due
      const settled = isSettled(ctx, due)
      return { when: date(at), topic, text, secret, settled, stops: stops && !settled }
    })
}

interface Running {
  stopping?: boolean
  /** What it passes is left for the caller to settle. */
  passing?: (due: Due) => boolean
  /** Settles what comes of the time spent up to an instant, ahead of whatever falls due `afterRest`. */
  countTimeTo?: (at: Instant) => void
}

/** T4: moves the clock toward `target`, settling what falls due in time order. Returns where it stopped. */
export function runClock(ctx: Ctx, target: Instant, { stopping = true, passing, countTimeTo }: Running = {}): Instant {
  const from = nowOf(ctx)
  let now = from
  const next = () => upcoming(ctx, 1, target).filter((each) => !passing?.(each))
  for (let due = next(); due[0]; due = next()) {
    const { at } = due[0]
    const together = due.filter((each) => each.at === at && !isSettled(ctx, each))
    setNow(ctx, (now = Math.max(now, at)))
    if (together.some((each) => each.afterRest)) countTimeTo?.(now)
    for (const each of together) {
      telling(ctx, { at, secret: each.offScreen }, () => each.settle(ctx))
      noteSettled(ctx, each.once, at)
    }
    if (stopping && at > from && together.some((each) => each.stops)) return now
  }
  setNow(ctx, target)
  return target
}

/** Settles whatever a back-dated change has left overdue. */
export const settleOverdue = (ctx: Ctx): void => void runClock(ctx, nowOf(ctx))
