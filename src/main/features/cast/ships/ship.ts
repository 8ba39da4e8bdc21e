import { type Ctx, event, type Named, type ReadCtx, say, survey } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { records } from '../../../store'
import { aboard, type Actor, actorOfKind, actorRows, needAlive, who } from '../actors'
import { type System, systemRows, where } from '../../world/atlas'
import { nowOf } from '../../campaign/calendar'
import { entry } from '../../campaign/log'
import { ships, stays } from './tables'

export type Ship = Actor & typeof ships.$inferSelect

export const shipRows = records(ships, 'ship')
const stayRows = records(stays, 'stay')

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

/** Why a ship cannot be moved by hand just now. */
export const underWay = survey<Ship, string>('underWay')

export function needStill(ctx: ReadCtx, ship: Ship, field?: string): void {
  const [why] = ctx.gather(underWay, outermost(ctx, ship))
  if (why) throw new Refusal(why, field)
}

/** The one way that a ship changes place, so that its travel history is whole. */
export function moveShip(
  ctx: Ctx,
  shipId: number,
  to: { systemId?: number | null; carrierId?: number; tripId?: number },
) {
  shipRows.update(ctx, shipId, { systemId: to.systemId ?? null })
  actorRows.update(ctx, shipId, { aboardId: to.carrierId ?? null })
  stayRows.add(ctx, { shipId, since: ctx.telling.at ?? nowOf(ctx), ...to })
}

const placed = entry<{ ship: Named; at: Named }>('ship.placed', {
  topic: 'travel',
  text: ({ ship, at }) => say`${ship} is at ${at}.`,
})

export function placeShip(ctx: Ctx, ship: Ship, system: System): void {
  moveShip(ctx, ship.id, { systemId: system.id })
  placed(ctx, { ship: who(ship), at: where(system) })
}

const boarded = entry<{ who: Named; ship: Named; aboard: boolean }>('ship.boarded', {
  topic: 'travel',
  text: ({ who, ship, aboard }) => say`${who} ${aboard ? 'goes aboard' : 'leaves'} ${ship}.`,
})

/** A craft is about to enter a hangar. */
export const docking = event<{ craft: Ship; carrier: Ship }>('docking')

export function board(ctx: Ctx, actor: Actor, carrier: Ship): void {
  if (actor.aboardId === carrier.id) return
  needAlive(carrier, 'shipId')
  if (actor.kind === 'ship') {
    const craft = asShip(ctx, actor)
    if (carriersOf(ctx, carrier).some(({ id }) => id === craft.id))
      throw new Refusal('A ship cannot carry itself.', 'ids')
    needStill(ctx, craft, 'ids')
    ctx.announce(docking, { craft, carrier })
    moveShip(ctx, craft.id, { carrierId: carrier.id })
  } else actorRows.update(ctx, actor.id, { aboardId: carrier.id })
  boarded(ctx, { who: who(actor), ship: who(carrier), aboard: true })
}

/** Everyone and everything in play inside a ship, at any depth. */
export const inside = (ctx: ReadCtx, ship: Actor): Actor[] =>
  aboard(ctx, ship).flatMap((one) => (one.slain ? [] : [one, ...inside(ctx, one)]))

/** Someone, or a craft, has left a ship. */
export const disembarked = event<{ actor: Actor; carrier: Ship }>('disembarked')

export function disembark(ctx: Ctx, actor: Actor): void {
  if (!actor.aboardId) throw new Refusal(`${actor.name} is not aboard a ship.`)
  const carrier = shipAt(ctx, actor.aboardId)
  if (actor.kind === 'ship') {
    needStill(ctx, carrier)
    moveShip(ctx, actor.id, { systemId: systemOf(ctx, carrier)?.id })
  } else actorRows.update(ctx, actor.id, { aboardId: null })
  boarded(ctx, { who: who(actor), ship: who(carrier), aboard: false })
  ctx.announce(disembarked, { actor, carrier })
}

/** The craft in a deleted ship's hangar stay where it was. */
export function leaveCraftBehind(ctx: Ctx, actor: Actor): void {
  if (actor.kind !== 'ship') return
  const systemId = systemOf(ctx, asShip(ctx, actor))?.id
  for (const craft of aboard(ctx, actor)) if (craft.kind === 'ship') moveShip(ctx, craft.id, { systemId })
}
