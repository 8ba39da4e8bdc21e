// T5: what a group that is ahead has done, which players do not learn while one that is behind is in play.
import { and, desc, eq, gt, lte } from 'drizzle-orm'
import type { ReadCtx } from '../../../core'
import { type Grouped, groupInPlay, latestNow, nowOf } from '../../campaign/calendar'
import { entries } from '../../campaign/log'
import { type Actor, partyWithTheFallen } from '../../cast/actors'
import { slainAt } from '../../cast/harm'
import { type Trip, trips } from '../../travel/trips'

export const isAhead = (ctx: ReadCtx, someone: Grouped): boolean => nowOf(ctx, someone) > nowOf(ctx)

/** Whether some group has played on beyond the one in play. */
export const isAnyoneAhead = (ctx: ReadCtx): boolean => groupInPlay(ctx) !== null && latestNow(ctx) > nowOf(ctx)

/** The trip that a ship was on at the clock's now, though it may have ended it, and flown others, since. */
export function tripAtNow(ctx: ReadCtx, shipId: number): Trip | undefined {
  const now = nowOf(ctx)
  const trip = ctx.db
    .select()
    .from(trips)
    .where(and(eq(trips.shipId, shipId), lte(trips.plottedAt, now)))
    .orderBy(desc(trips.departsAt), desc(trips.id))
    .limit(1)
    .get()
  if (!trip || (trip.status === 'ended' && trip.endsAt <= now)) return undefined
  return trip.departsAt > now
    ? { ...trip, status: 'plotting' }
    : trip.status === 'ended'
      ? { ...trip, status: 'flying' }
      : trip
}

/** The ships whose trips end after the clock's now. */
export const shipsYetToLand = (ctx: ReadCtx): { id: number }[] =>
  ctx.db
    .select({ id: trips.shipId })
    .from(trips)
    .where(gt(trips.endsAt, nowOf(ctx)))
    .all()

/** The party's ships, with those that are wrecked only later. */
export const partysShipsAtNow = (ctx: ReadCtx): Actor[] =>
  partyWithTheFallen(ctx, 'ship').filter((ship) => slainAt(ctx, ship) > nowOf(ctx))

/** Whether a game session was played on beyond the clock's now. */
export const reachesBeyondNow = (ctx: ReadCtx, sessionId: number): boolean =>
  ctx.db
    .select({ id: entries.id })
    .from(entries)
    .where(and(eq(entries.sessionId, sessionId), gt(entries.at, nowOf(ctx))))
    .get() !== undefined
