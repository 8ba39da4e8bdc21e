// Ships as players know them: where they are expected to be, never where they truly are (A9).
import { desc, eq } from 'drizzle-orm'
import { uniqBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { between, type Point } from '../../../rules/galaxy'
import { theParty, who } from '../../cast/actors'
import { systemRows, where } from '../../world/atlas'
import { type Dated, datesOf, nowOf } from '../../campaign/calendar'
import { isSecret } from '../../campaign/secrets'
import { asShip, type Ship, shipAt, stays } from '../../cast/ships'
import { involvesSecret, isUnderWay, shareOfTime, tripRows, trips, tripUnderWay } from '../../travel/trips'

export interface PlayersShip extends Point {
  id: number
  name: string
  party: boolean
  /** Where it is, or where it is bound. */
  place: string
  course?: [from: Point, to: Point]
  expected?: Dated
}

/** An overdue ship is drawn just short of its goal. */
const ALMOST_THERE = 0.97

const pointOf = ({ x, y }: Point): Point => ({ x, y })

function cameInSecret(ctx: ReadCtx, ship: Ship): boolean {
  const stay = ctx.db
    .select()
    .from(stays)
    .where(eq(stays.shipId, ship.id))
    .orderBy(desc(stays.since), desc(stays.id))
    .get()
  const trip = tripRows.find(ctx, stay?.tripId)
  return trip !== undefined && involvesSecret(ctx, trip)
}

function asKnown(ctx: ReadCtx, ship: Ship): PlayersShip[] {
  const { id, name, party } = ship
  const trip = tripUnderWay(ctx, ship)
  if (isSecret(ctx, who(ship).ref)) return []
  if (trip && !involvesSecret(ctx, trip)) {
    const from = systemRows.get(ctx, trip.fromId)
    const to = systemRows.get(ctx, trip.toId)
    const share = Math.min(ALMOST_THERE, shareOfTime(trip.departsAt, trip.expectedAt, nowOf(ctx)))
    const expected = datesOf(ctx)(trip.expectedAt)
    return [
      { id, name, party, ...between(from, to, share), place: to.name, course: [pointOf(from), pointOf(to)], expected },
    ]
  }
  const system = systemRows.find(ctx, ship.systemId)
  const known = party && system && !isSecret(ctx, where(system).ref) && !cameInSecret(ctx, ship)
  return known ? [{ id, name, party, ...pointOf(system), place: system.name }] : []
}

/** The party's ships, and any other on a trip that the GM has revealed. */
export function playersShips(ctx: ReadCtx): PlayersShip[] {
  const flying = ctx.db.select({ id: trips.shipId }).from(trips).where(isUnderWay).all()
  const ships = [
    ...theParty(ctx, 'ship').map((actor) => asShip(ctx, actor)),
    ...flying.map(({ id }) => shipAt(ctx, id)),
  ]
  return uniqBy(ships, ({ id }) => id).flatMap((ship) => asKnown(ctx, ship))
}
