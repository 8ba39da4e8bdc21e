import type { ReadCtx } from '../../../core'
import { records } from '../../../store'
import { type System, systemRows } from '../../world/atlas'
import { aboard, type Actor, actorOfKind } from '../actors'
import { ships } from './tables'

export type Ship = Actor & typeof ships.$inferSelect

export const shipRows = records(ships, 'ship')

export const asShip = (ctx: ReadCtx, actor: Actor): Ship => ({ ...actor, ...shipRows.get(ctx, actor.id) })

export const shipAt = (ctx: ReadCtx, id: number, field?: string): Ship =>
  asShip(ctx, actorOfKind(ctx, 'ship', id, field))

/** The rating of the drive that a jump would use. */
export const ratingOf = (ship: Ship): number | null => (ship.onBackup ? ship.backup : ship.hyperdrive)

/** The ship, then each ship that carries it. */
export const carriersOf = (ctx: ReadCtx, ship: Ship): Ship[] =>
  ship.aboardId ? [ship, ...carriersOf(ctx, shipAt(ctx, ship.aboardId))] : [ship]

export const outermost = (ctx: ReadCtx, ship: Ship): Ship => carriersOf(ctx, ship).at(-1) ?? ship

export const systemOf = (ctx: ReadCtx, ship: Ship): System | undefined =>
  systemRows.find(ctx, outermost(ctx, ship).systemId)

/** Everyone and everything in play inside a ship, at any depth. */
export const inside = (ctx: ReadCtx, ship: Actor): Actor[] =>
  aboard(ctx, ship).flatMap((one) => (one.slain ? [] : [one, ...inside(ctx, one)]))
