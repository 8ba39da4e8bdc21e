// People going aboard and ashore, and craft docking and launching.
import { uniq } from 'es-toolkit'
import { type Ctx, event, type Named, type ReadCtx, say, telling } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { entry, restrict } from '../../campaign/log'
import { aboard, type Actor, actorRows, needAlive, who } from '../actors'
import { handDownStays, isInHyperspace, moveShip, needStill, stayAt } from './place'
import { asShip, carriersOf, outermost, type Ship, shipAt, shipRows, systemOf } from './ship'

/** A craft is about to enter a hangar. */
export const docking = event<{ craft: Ship; carrier: Ship }>('docking')

/** Someone, or a craft, has left a ship. */
export const disembarked = event<{ actor: Actor; carrier: Ship }>('disembarked')

/** A craft parts from a carrier that is in hyperspace. Whoever knows how far the carrier has come puts it there. */
export const leftInHyperspace = event<{ craft: Actor; carrier: Ship }>('leftInHyperspace')

const boarded = entry<{ who: Named; ship: Named; aboard: boolean }>('ship.boarded', {
  topic: 'travel',
  text: ({ who, ship, aboard }) => say`${who} ${aboard ? 'goes aboard' : 'leaves'} ${ship}.`,
})

/** The ship that says where someone is. Of those ashore nothing is known, so they are taken at the GM's word. */
function vesselOf(ctx: ReadCtx, actor: Actor): Ship | undefined {
  if (actor.kind === 'ship') return asShip(ctx, actor)
  return actor.aboardId ? shipAt(ctx, actor.aboardId) : undefined
}

function whyOutOfReach(ctx: ReadCtx, actor: Actor, carrier: Ship): string | undefined {
  const vessel = vesselOf(ctx, actor)
  if (vessel && outermost(ctx, vessel).id === outermost(ctx, carrier).id) return undefined
  if (isInHyperspace(ctx, carrier)) return `${carrier.name} is in hyperspace.`
  if (!vessel) return undefined
  if (isInHyperspace(ctx, vessel)) return `${actor.name} is in hyperspace, aboard ${outermost(ctx, vessel).name}.`
  const here = systemOf(ctx, vessel)
  const there = systemOf(ctx, carrier)
  if (!here || !there || here.id === there.id) return undefined
  return `${actor.name} is at ${here.name}, and ${carrier.name} is at ${there.name}.`
}

/** Refuses what cannot be, and asks once, for all of them, about what is only out of reach (A9). */
function checkBoarding(ctx: Ctx, boarders: Actor[], carrier: Ship): void {
  needAlive(carrier, 'shipId')
  for (const craft of boarders.filter(({ kind }) => kind === 'ship')) {
    if (carriersOf(ctx, carrier).some(({ id }) => id === craft.id)) {
      throw new Refusal('A ship cannot carry itself.', 'ids')
    }
    if (!craft.aboardId) needStill(ctx, asShip(ctx, craft), 'ids')
  }
  const reasons = uniq(boarders.flatMap((actor) => whyOutOfReach(ctx, actor, carrier) ?? []))
  if (reasons.length) restrict(ctx, 'A9', `board:${carrier.id}`, reasons.join(' '), { skippable: true })
}

function goAboard(ctx: Ctx, actor: Actor, carrier: Ship): void {
  if (actor.kind === 'ship') {
    ctx.announce(docking, { craft: asShip(ctx, actor), carrier })
    moveShip(ctx, actor.id, { carrierId: carrier.id })
    shipRows.update(ctx, actor.id, { course: [] })
  } else actorRows.update(ctx, actor.id, { aboardId: carrier.id })
  boarded(ctx, { who: who(actor), ship: who(carrier), aboard: true })
}

export function board(ctx: Ctx, actor: Actor, carrier: Ship): void {
  if (actor.aboardId === carrier.id) return
  checkBoarding(ctx, [actor], carrier)
  goAboard(ctx, actor, carrier)
}

/** What concerns neither the party nor its ships is prep. */
export function boardTogether(ctx: Ctx, actors: Actor[], carrier: Ship): void {
  const boarders = actors.filter(({ aboardId }) => aboardId !== carrier.id)
  if (boarders.length) checkBoarding(ctx, boarders, carrier)
  for (const actor of boarders) {
    telling(ctx, { secret: !carrier.party && !actor.party }, () => goAboard(ctx, actor, carrier))
  }
}

/** A9: in hyperspace there is nowhere to go, but from a docked craft into its carrier. */
export function restrictLeaving(ctx: Ctx, actor: Actor): void {
  if (!actor.aboardId) return
  const ship = shipAt(ctx, actor.aboardId)
  if (ship.aboardId || !isInHyperspace(ctx, ship)) return
  const outcome = actor.kind === 'ship' ? ` ${actor.name} would be left in deep space.` : ''
  restrict(ctx, 'A9', `leave:${actor.id}`, `${ship.name} is in hyperspace.${outcome}`, { skippable: true })
}

/** Puts someone, or a craft, just outside a ship. */
function putOutside(ctx: Ctx, actor: Actor, ship: Ship): void {
  const inHyperspace = isInHyperspace(ctx, ship)
  const carrierId = inHyperspace ? ship.aboardId : null
  if (actor.kind !== 'ship') actorRows.update(ctx, actor.id, { aboardId: carrierId })
  else if (carrierId) moveShip(ctx, actor.id, { carrierId })
  else if (inHyperspace) ctx.announce(leftInHyperspace, { craft: actor, carrier: ship })
  else {
    // The craft came by its carrier's trip, and where it is stays as secret as that.
    const { id, systemId } = outermost(ctx, ship)
    moveShip(ctx, actor.id, { systemId, tripId: stayAt(ctx, id)?.tripId ?? undefined })
  }
}

export function disembark(ctx: Ctx, actor: Actor): void {
  if (!actor.aboardId) throw new Refusal(`${actor.name} is not aboard a ship.`)
  const carrier = shipAt(ctx, actor.aboardId)
  boarded(ctx, { who: who(actor), ship: who(carrier), aboard: false })
  putOutside(ctx, actor, carrier)
  ctx.announce(disembarked, { actor, carrier })
}

/** Whoever and whatever is aboard a deleted ship stays where it was. */
export function leaveCraftBehind(ctx: Ctx, actor: Actor): void {
  if (actor.kind !== 'ship') return
  const ship = asShip(ctx, actor)
  handDownStays(ctx, ship)
  for (const one of aboard(ctx, ship)) {
    if (ship.aboardId && one.kind === 'ship') moveShip(ctx, one.id, { carrierId: ship.aboardId })
    else putOutside(ctx, one, ship)
  }
}
