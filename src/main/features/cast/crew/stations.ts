// Who fills a ship's stations, and their rolls.
import { and, eq } from 'drizzle-orm'
import type { Ctx, ReadCtx } from '../../../core'
import { shipSizeLines } from '../../../rules/skills'
import type { Line } from '../../../rules/working'
import { type Actor, actorRows } from '../actors'
import { acting, type ActionCost, check, type Check } from '../checks'
import { records } from '../../../store'
import { postings, type Station } from './tables'

export const postingRows = records(postings, 'posting')

export const stationsOf = (ship: Actor): Station[] => [
  ...(['pilot', 'sensors', 'shields', 'engineer'] as const),
  ...ship.attacks.map(({ name }) => `weapon:${name}` as const),
]

export const at = (ship: { id: number }, station: Station) =>
  and(eq(postings.shipId, ship.id), eq(postings.station, station))

/** Whoever was last posted to a station, alive or not. */
export const holderOf = (ctx: ReadCtx, ship: Actor, station: Station): number | undefined =>
  ctx.db.select().from(postings).where(at(ship, station)).get()?.actorId

/** The character at a station, so long as they are alive and aboard. */
export function postedAt(ctx: ReadCtx, ship: Actor, station: Station): Actor | undefined {
  const actor = actorRows.find(ctx, holderOf(ctx, ship, station))
  return actor && !actor.slain && actor.aboardId === ship.id ? actor : undefined
}

/** Who rolls for a station. Unnamed crew roll as the ship itself. */
export const operatorOf = (ctx: ReadCtx, ship: Actor, station: Station): Actor => postedAt(ctx, ship, station) ?? ship

/** Spends an action of whoever is at the station. */
export function stationActs(ctx: Ctx, ship: Actor, station: Station, cost: ActionCost): Actor {
  const actor = operatorOf(ctx, ship, station)
  ctx.announce(acting, { actor, cost, station: actor.id === ship.id ? station : undefined })
  return actor
}

/** B10: what the size of the ship that someone is aboard does to a Pilot or Initiative check made for it. */
export function sizeLinesAboard(ctx: ReadCtx, actor: Actor, skill: string): Line[] {
  const ship = actor.kind === 'character' && actorRows.find(ctx, actor.aboardId)
  return ship ? shipSizeLines(skill, ship.size) : []
}

/** A check from a station. B10: a character's Pilot and Initiative take the ship's size too. */
export function stationCheck(ctx: Ctx, ship: Actor, station: Station, request: Omit<Check, 'actor'>) {
  const actor = operatorOf(ctx, ship, station)
  const size = sizeLinesAboard(ctx, actor, request.skill)
  return check(ctx, { ...request, actor, extra: [...size, ...(request.extra ?? [])] })
}

export function keepGunner(ctx: Ctx, { actorId, from, to }: { actorId: number; from: Station; to: Station }): void {
  ctx.db
    .delete(postings)
    .where(at({ id: actorId }, to))
    .run()
  ctx.db
    .update(postings)
    .set({ station: to })
    .where(at({ id: actorId }, from))
    .run()
}
