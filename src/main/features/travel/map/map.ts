// Ships and trips as the map draws them.
import { and, desc, eq, inArray } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import type { ReadCtx } from '../../../core'
import { between, type Point } from '../../../rules/galaxy'
import { actors, partysShipIds } from '../../cast/actors'
import { MOST_SHIPS_DRAWN, systems } from '../../world/atlas'
import { nowOf } from '../../campaign/calendar'
import { secretIn } from '../../campaign/secrets'
import { ships } from '../../cast/ships'
import { isUnderWay, trips, trueProgress } from '../trips'

export interface ShipMark extends Point {
  id: number
  name: string
  party: boolean
  secret: boolean
  /** Set in hyperspace. */
  course?: [from: Point, to: Point]
}

export type Trail = [from: Point, to: Point]

const start = alias(systems, 'start')
const end = alias(systems, 'finish')
const ends = { from: { x: start.x, y: start.y }, to: { x: end.x, y: end.y } }
const mark = { id: actors.id, name: actors.name, party: actors.party, secret: secretIn('ship', actors.id) }

export function shipMarks(ctx: ReadCtx, ids?: number[]): ShipMark[] {
  const only = ids && inArray(actors.id, ids)
  const still = ctx.db
    .select({ ...mark, x: systems.x, y: systems.y })
    .from(ships)
    .innerJoin(actors, eq(actors.id, ships.id))
    .innerJoin(systems, eq(systems.id, ships.systemId))
    .where(and(only ?? eq(actors.kind, 'ship'), eq(actors.slain, false)))
    .all()
  const flying = ctx.db
    .select({ ship: mark, trip: trips, groupId: actors.groupId, ...ends })
    .from(trips)
    .innerJoin(actors, eq(actors.id, trips.shipId))
    .innerJoin(start, eq(start.id, trips.fromId))
    .innerJoin(end, eq(end.id, trips.toId))
    .where(and(only, isUnderWay, eq(trips.status, 'flying')))
    .all()
    .map(({ ship, trip, groupId, from, to }): ShipMark => ({
      ...ship,
      ...between(from, to, trueProgress(trip, nowOf(ctx, { groupId }))),
      course: [from, to],
    }))
  return [...still, ...flying]
}

export const isCrowded = (ctx: ReadCtx) =>
  ctx.db.select({ id: ships.id }).from(ships).limit(1).offset(MOST_SHIPS_DRAWN).get() !== undefined

const TRAILS = 12

/** The latest trips of one ship, or of the party's, newest first. */
export function trailsOf(ctx: ReadCtx, shipId: number | undefined): Trail[] {
  const shipIds = shipId ? [shipId] : partysShipIds(ctx)
  return ctx.db
    .select(ends)
    .from(trips)
    .innerJoin(start, eq(start.id, trips.fromId))
    .innerJoin(end, eq(end.id, trips.endedInId))
    .where(inArray(trips.shipId, shipIds))
    .orderBy(desc(trips.departsAt), desc(trips.id))
    .limit(TRAILS)
    .all()
    .map(({ from, to }) => [from, to])
}

/** The ships at a system, the party's first. */
export const shipsAt = (ctx: ReadCtx, systemId: number) =>
  ctx.db
    .select({ id: actors.id, name: actors.name })
    .from(ships)
    .innerJoin(actors, eq(actors.id, ships.id))
    .where(and(eq(ships.systemId, systemId), eq(actors.slain, false)))
    .orderBy(desc(actors.party), actors.sortName)
    .all()
