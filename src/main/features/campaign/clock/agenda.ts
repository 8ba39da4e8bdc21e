import { type Ctx, event, type ReadCtx, type Sentence, survey, telling } from '../../../core'
import type { Instant } from '../../../rules/time'
import { nowOf, setNow } from '../calendar'

/** Something that falls due. */
export interface Due {
  at: Instant
  topic: 'travel' | 'navData' | 'force' | 'effect' | 'event'
  text: Sentence
  /** Players do not know that it is coming. */
  secret?: boolean
  /** It happens to someone whom the players are not following, so its lines are the GM's alone. */
  offScreen?: boolean
  /** It needs the GM, so an advancing clock stops there. */
  stops?: boolean
  settle(ctx: Ctx): void
  /** Set on what the GM may run past: how often it comes up to an instant, and how to settle all of those at once. */
  passable?: { times(until: Instant): number; settle(ctx: Ctx, until: Instant): void }
}

/**
 * Each feature's next things, up to `until`: at least `limit` if it has as many, and all that share an instant.
 * What is derived from timestamps lies after `after`; what is stored is due until it is settled.
 */
export const agenda = survey<{ after: Instant; until: Instant; limit: number }, Due>('agenda')

export const timePassed = event<{ from: Instant; to: Instant }>('timePassed')

export const upcoming = (ctx: ReadCtx, limit: number, until = Number.MAX_SAFE_INTEGER): Due[] =>
  ctx.gather(agenda, { after: nowOf(ctx), until, limit }).sort((a, b) => a.at - b.at)

/**
 * T4: moves the clock toward `target`, settling what falls due in time order. Returns where it stopped.
 * When `passing`, what is passable is left for the caller to settle.
 */
export function runClock(ctx: Ctx, target: Instant, { stopping = true, passing = false } = {}): Instant {
  const from = nowOf(ctx)
  let now = from
  const next = () => upcoming(ctx, 1, target).filter((each) => !(passing && each.passable))
  for (let due = next(); due[0]; due = next()) {
    const { at } = due[0]
    const together = due.filter((each) => each.at === at)
    setNow(ctx, (now = Math.max(now, at)))
    for (const each of together) telling(ctx, { at, secret: each.offScreen }, () => each.settle(ctx))
    if (stopping && at > from && together.some((each) => each.stops)) return now
  }
  setNow(ctx, target)
  return target
}

/** Settles whatever a back-dated change has left overdue. */
export const settleOverdue = (ctx: Ctx): void => void runClock(ctx, nowOf(ctx))
