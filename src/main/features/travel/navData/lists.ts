// Which of the records held are worth showing.
import { and, eq, gt, inArray, lte, not, type SQL } from 'drizzle-orm'
import { memoize, sortBy, uniqBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { bandAt, BANDS, nextBand } from '../../../rules/navData'
import { earliestNow, nowOf } from '../../campaign/calendar'
import { actorRows } from '../../cast/actors'
import { coverageOf, currentData, isRoute, type NavRecord, routeEndsAt } from './records'
import { navData } from './tables'

const distinct = (records: NavRecord[]) => uniqBy(records, ({ id }) => id)

/** The records of some ships, or of all, by what goes stale next. */
export function nextToAge(ctx: ReadCtx, shipIds: number[] | undefined, limit: number): NavRecord[] {
  const nowFor = memoize((shipId: number) => nowOf(ctx, actorRows.get(ctx, shipId)))
  const held = shipIds && inArray(navData.shipId, shipIds)
  const stillAging = gt(navData.datedAt, earliestNow(ctx) - BANDS[3].from)
  const records = [...currentData(ctx, and(held, stillAging), 10_000), ...currentData(ctx, held, limit)]
  function changesIn({ datedAt, shipId }: NavRecord): number {
    const age = nowFor(shipId) - datedAt
    return (nextBand(age)?.from ?? Infinity) - age
  }
  return sortBy(distinct(records), [changesIn, ({ datedAt }) => -datedAt]).slice(0, limit)
}

const NEWEST_ROUTES = 10

/**
 * What a ship's data covers, oldest first, so that fresher data is drawn over it. Years of single routes would
 * bury the map, so it has only the newest, and those that end at `systemId`.
 */
export function coverageOnMap(ctx: ReadCtx, shipId: number, systemId: number | undefined) {
  const now = nowOf(ctx, actorRows.get(ctx, shipId))
  const held = (only: SQL | undefined, limit: number) =>
    currentData(ctx, and(eq(navData.shipId, shipId), lte(navData.datedAt, now), only), limit)
  const records = [
    ...held(not(isRoute), 200),
    ...held(isRoute, NEWEST_ROUTES),
    ...(systemId ? held(routeEndsAt(systemId), 200) : []),
  ]
  return sortBy(distinct(records), ['datedAt']).map(({ covers, datedAt }) => ({
    ...coverageOf(ctx, covers),
    band: bandAt(now - datedAt).key,
  }))
}
