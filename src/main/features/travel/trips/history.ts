import { and, desc, eq, lte } from 'drizzle-orm'
import { type ReadCtx, say, type Sentence } from '../../../core'
import type { Instant } from '../../../rules/time'
import { who } from '../../cast/actors'
import { systemRows, where } from '../../world/atlas'
import { nowOf } from '../../campaign/calendar'
import { type Ship, shipAt, stays } from '../../cast/ships'
import { tripRows, trueProgress } from './trip'

/** Where a ship was at an instant. `seen` stops a back-dated history from carrying ships in a circle. */
export function whereWas(ctx: ReadCtx, ship: Ship, at: Instant, seen: number[] = []): Sentence {
  const stay = ctx.db
    .select()
    .from(stays)
    .where(and(eq(stays.shipId, ship.id), lte(stays.since, at)))
    .orderBy(desc(stays.since), desc(stays.id))
    .get()
  if (stay?.systemId) return say`at ${where(systemRows.get(ctx, stay.systemId))}`
  if (stay?.carrierId && !seen.includes(stay.carrierId)) {
    const carrier = shipAt(ctx, stay.carrierId)
    return say`in ${who(carrier)}’s hangar, ${whereWas(ctx, carrier, at, [...seen, ship.id])}`
  }
  const trip = tripRows.find(ctx, stay?.tripId)
  if (!trip) return say`nowhere on record`
  const from = where(systemRows.get(ctx, trip.fromId))
  const to = where(systemRows.get(ctx, trip.toId))
  if (at >= trip.endsAt && at > nowOf(ctx)) return say`at the end of its jump to ${to}`
  return say`in hyperspace, ${Math.round(trueProgress(trip, at) * 100)}% of the way from ${from} to ${to}`
}
