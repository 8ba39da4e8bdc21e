import { type ReadCtx, say, type Sentence } from '../../../core'
import type { Instant } from '../../../rules/time'
import { groupInPlay, nowOf } from '../../campaign/calendar'
import { who } from '../../cast/actors'
import { type Ship, shipAt, stayAt } from '../../cast/ships'
import { systemRows, where } from '../../world/atlas'
import { tripRows, tripUnderWay, trueProgress } from './trip'

interface Position {
  systemId?: number | null
  carrierId?: number | null
  tripId?: number | null
}

/** The past is read from the record. Now and later follow from where the ship is, even with the clock set back. */
function positionAt(ctx: ReadCtx, ship: Ship, at: Instant): Position {
  const now = nowOf(ctx, ship)
  // A group that is ahead may have seen one of the world's ships move on.
  const hasMovedOn = groupInPlay(ctx) !== null && (stayAt(ctx, ship.id)?.since ?? at) > at
  if (at < now || hasMovedOn) return stayAt(ctx, ship.id, at) ?? {}
  const trip = tripUnderWay(ctx, ship)
  const gone = trip && (trip.status === 'flying' || (at > now && at >= trip.departsAt))
  return gone && trip.fate?.accident !== 'fails'
    ? { tripId: trip.id }
    : { systemId: ship.systemId, carrierId: ship.aboardId }
}

/** Where a ship was at an instant. `seen` stops a back-dated history from carrying ships in a circle. */
export function whereWas(ctx: ReadCtx, ship: Ship, at: Instant, seen: number[] = []): Sentence {
  const { systemId, carrierId, tripId } = positionAt(ctx, ship, at)
  if (systemId) return say`at ${where(systemRows.get(ctx, systemId))}`
  if (carrierId && !seen.includes(carrierId)) {
    const carrier = shipAt(ctx, carrierId)
    return say`in ${who(carrier)}’s hangar, ${whereWas(ctx, carrier, at, [...seen, ship.id])}`
  }
  const trip = tripRows.find(ctx, tripId)
  // A deleted carrier takes its trips with it.
  if (!trip) return tripId ? say`in hyperspace` : say`nowhere on record`
  const from = where(systemRows.get(ctx, trip.fromId))
  const to = where(systemRows.get(ctx, trip.toId))
  if (at >= trip.endsAt && at > nowOf(ctx, ship)) return say`at the end of its jump to ${to}`
  return say`in hyperspace, ${Math.round(trueProgress(trip, at) * 100)}% of the way from ${from} to ${to}`
}
