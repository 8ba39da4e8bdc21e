// Where a ship is, and where it has been.
import { and, desc, eq, gt, gte, lte } from 'drizzle-orm'
import { type Ctx, type Named, type ReadCtx, say, survey } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import type { Instant } from '../../../rules/time'
import { type Db, param, prepared, records } from '../../../store'
import { nowOf } from '../../campaign/calendar'
import { entry } from '../../campaign/log'
import { type System, where } from '../../world/atlas'
import { actorRows, who } from '../actors'
import { outermost, type Ship, shipRows } from './ship'
import { stays } from './tables'

const stayRows = records(stays, 'stay')

/** Why a ship cannot be moved by hand just now. */
export const underWay = survey<Ship, string>('underWay')

export function needStill(ctx: ReadCtx, ship: Ship, field?: string): void {
  const [why] = ctx.gather(underWay, outermost(ctx, ship))
  if (why) throw new Refusal(why, field)
}

/** On a jump of its own, or of its carrier's. A ship that is still plotting is not. */
export function isInHyperspace(ctx: ReadCtx, ship: Ship): boolean {
  const mover = outermost(ctx, ship)
  return mover.systemId === null && ctx.gather(underWay, mover).length > 0
}

const latestStay = prepared((db) =>
  db
    .select()
    .from(stays)
    .where(and(eq(stays.shipId, param('shipId')), lte(stays.since, param('at'))))
    .orderBy(desc(stays.since), desc(stays.id))
    .limit(1),
)

/** What is on record of a ship at an instant, or else last of all. */
export const stayAt = (ctx: ReadCtx, shipId: number, at: Instant = Number.MAX_SAFE_INTEGER) =>
  latestStay(ctx.db).get({ shipId, at })

const forgetAfter = prepared((db: Db) =>
  db.delete(stays).where(and(eq(stays.shipId, param('shipId')), gt(stays.since, param('since')))),
)

/**
 * The one way that a ship changes place, so that its travel history is whole and ends where the ship is.
 * A move that is back-dated, or made after the clock was set back, replaces whatever was on record after it.
 */
export function moveShip(
  ctx: Ctx,
  shipId: number,
  to: { systemId?: number | null; carrierId?: number; tripId?: number },
) {
  const since = ctx.telling.at ?? nowOf(ctx, actorRows.get(ctx, shipId))
  shipRows.update(ctx, shipId, { systemId: to.systemId ?? null })
  actorRows.update(ctx, shipId, { aboardId: to.carrierId ?? null })
  forgetAfter(ctx.db).run({ shipId, since })
  stayRows.add(ctx, { shipId, since, ...to })
}

/** Before a carrier is deleted, each craft's time in its hangar is rewritten as time where the carrier was. */
export function handDownStays(ctx: Ctx, carrier: Ship): void {
  const staysOf = (shipId: number, after: Instant) =>
    ctx.db
      .select()
      .from(stays)
      .where(and(eq(stays.shipId, shipId), gte(stays.since, after)))
      .orderBy(stays.since, stays.id)
      .all()
  for (const docked of ctx.db.select().from(stays).where(eq(stays.carrierId, carrier.id)).all()) {
    const { id, shipId, since } = docked
    const left = staysOf(shipId, since).find((stay) => stay.since > since || stay.id > id)?.since ?? Infinity
    const { systemId = null, carrierId = null, tripId = null } = stayAt(ctx, carrier.id, since) ?? {}
    stayRows.update(ctx, id, { systemId, carrierId, tripId })
    for (const stay of staysOf(carrier.id, since + 1)) {
      if (stay.since < left) stayRows.add(ctx, { ...stay, id: undefined, shipId })
    }
  }
}

const placed = entry<{ ship: Named; at: Named }>('ship.placed', {
  topic: 'travel',
  text: ({ ship, at }) => say`${ship} is at ${at}.`,
})

/** Its course goes, having been laid from somewhere else. */
export function placeShip(ctx: Ctx, ship: Ship, system: System): void {
  moveShip(ctx, ship.id, { systemId: system.id })
  shipRows.update(ctx, ship.id, { course: [] })
  placed(ctx, { ship: who(ship), at: where(system) })
}
