// Ships as players know them: where they are expected to be, never where they truly are (A9).
import { sortBy, uniqBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { between, type Point } from '../../../rules/galaxy'
import { theParty, who } from '../../cast/actors'
import { type System, systemRows, where } from '../../world/atlas'
import { type Dated, datesOf, nowOf } from '../../campaign/calendar'
import { isSecret } from '../../campaign/secrets'
import { asShip, type Ship, shipAt, stayAt } from '../../cast/ships'
import { involvesSecret, isUnderWay, shareOfTime, type Trip, tripRows, trips, tripUnderWay } from '../../travel/trips'
import { isAnyoneAhead, partysShipsAtNow, shipsYetToLand, tripAtNow } from './notYet'

export interface PlayersShip extends Point {
  id: number
  name: string
  party: boolean
  place: string
  /** It is on its way to `place`, and not there yet. */
  bound: boolean
  course?: [from: Point, to: Point]
  expected?: Dated
}

/** An overdue ship is drawn just short of its goal. */
const ALMOST_THERE = 0.97

const pointOf = ({ x, y }: Point): Point => ({ x, y })

/** A system gives nothing away of how the ship came to it. A point in deep space lies on its course. */
function cameInSecret(ctx: ReadCtx, tripId: number | null | undefined, system: System): boolean {
  if (!tripId) return false
  const trip = tripRows.find(ctx, tripId)
  return system.deepSpace && trip ? involvesSecret(ctx, trip) : isSecret(ctx, `trip:${tripId}`)
}

/** On a known trip out of a secret system, the course, the progress and the time would each point back at it. */
function boundFromSecret(ctx: ReadCtx, { id, name, party }: Ship, trip: Trip): PlayersShip[] {
  const to = systemRows.get(ctx, trip.toId)
  if (isSecret(ctx, `trip:${trip.id}`) || isSecret(ctx, where(to).ref)) return []
  return [{ id, name, party, ...pointOf(to), place: to.name, bound: true }]
}

/** Where a ship stands at the clock's now. With `rewound`, it may since have moved on in another group's time (T5). */
function standingOf(ctx: ReadCtx, ship: Ship, rewound: boolean) {
  const stay = stayAt(ctx, ship.id, rewound ? nowOf(ctx) : undefined)
  return {
    trip: rewound ? tripAtNow(ctx, ship.id) : tripUnderWay(ctx, ship),
    systemId: rewound ? stay?.systemId : ship.systemId,
    cameBy: stay?.tripId,
  }
}

function asKnown(ctx: ReadCtx, ship: Ship, rewound: boolean): PlayersShip[] {
  const { id, name, party } = ship
  const { trip, systemId, cameBy } = standingOf(ctx, ship, rewound)
  if (isSecret(ctx, who(ship).ref)) return []
  if (trip && !involvesSecret(ctx, trip)) {
    const from = systemRows.get(ctx, trip.fromId)
    const to = systemRows.get(ctx, trip.toId)
    const share = Math.min(ALMOST_THERE, shareOfTime(trip.departsAt, trip.expectedAt, nowOf(ctx)))
    const expected = datesOf(ctx)(trip.expectedAt)
    const course: [Point, Point] = [pointOf(from), pointOf(to)]
    return [{ id, name, party, ...between(from, to, share), place: to.name, bound: true, course, expected }]
  }
  if (trip?.status === 'flying') return boundFromSecret(ctx, ship, trip)
  const system = systemRows.find(ctx, systemId)
  const known = party && system && !isSecret(ctx, where(system).ref) && !cameInSecret(ctx, cameBy, system)
  if (known) return [{ id, name, party, ...pointOf(system), place: system.name, bound: false }]
  const brokenOff = party && system?.deepSpace && tripRows.find(ctx, cameBy)
  // The true point lies on the secret course, so the ship is still drawn at its goal.
  const goal = brokenOff && involvesSecret(ctx, brokenOff) ? boundFromSecret(ctx, ship, brokenOff) : []
  return goal.map((drawn) => ({ ...drawn, place: `a point short of ${drawn.place}`, bound: false }))
}

/** The party's ships, and any other on a trip that the GM has revealed. */
export function playersShips(ctx: ReadCtx): PlayersShip[] {
  const flying = ctx.db.select({ id: trips.shipId }).from(trips).where(isUnderWay).all()
  const rewound = isAnyoneAhead(ctx)
  const partys = rewound ? partysShipsAtNow(ctx) : theParty(ctx, 'ship')
  // By id, since the order in which their trips end is secret.
  const others = sortBy([...flying, ...(rewound ? shipsYetToLand(ctx) : [])], ['id'])
  const ships = [...partys.map((actor) => asShip(ctx, actor)), ...others.map(({ id }) => shipAt(ctx, id))]
  return uniqBy(ships, ({ id }) => id).flatMap((ship) => asKnown(ctx, ship, rewound))
}
