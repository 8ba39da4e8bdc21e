// People going aboard and ashore, and craft docking and launching.
import { uniq } from 'es-toolkit'
import { type Ctx, event, type Named, type ReadCtx, say, telling } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { entry, restrict } from '../../campaign/log'
import type { System } from '../../world/atlas'
import { aboard, type Actor, actorRows, needAlive, who } from '../actors'
import { inFight } from '../effects'
import { joinGroup, regroup, withPassengers } from '../groups'
import { handDownStays, isInHyperspace, moveShip, needStill, stayAt } from './place'
import { asShip, carriersOf, outermost, type Ship, shipAt, shipRows, systemOf } from './ship'
import { type Destination, moveCharacter, sojournAt, systemOfSojourn } from './sojourns'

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

/** The ship that says where someone is, unless they are ashore. */
function vesselOf(ctx: ReadCtx, actor: Actor): Ship | undefined {
  if (actor.kind === 'ship') return asShip(ctx, actor)
  return actor.aboardId ? shipAt(ctx, actor.aboardId) : undefined
}

/** The system that someone is in, ashore or aboard. A passenger on the way is in none. */
export function systemOfCharacter(ctx: ReadCtx, actor: Actor): System | undefined {
  const vessel = vesselOf(ctx, actor)
  if (vessel) return systemOf(ctx, vessel)
  const sojourn = sojournAt(ctx, actor.id)
  return sojourn?.arrivesAt === null ? systemOfSojourn(ctx, sojourn) : undefined
}

/** Someone whose whereabouts are unknown is taken at the GM's word. */
function whyOutOfReach(ctx: ReadCtx, actor: Actor, carrier: Ship): string | undefined {
  const vessel = vesselOf(ctx, actor)
  if (vessel && outermost(ctx, vessel).id === outermost(ctx, carrier).id) return undefined
  if (isInHyperspace(ctx, carrier)) return `${carrier.name} is in hyperspace.`
  if (!vessel && sojournAt(ctx, actor.id)?.arrivesAt != null) return `${actor.name} is a passenger, and yet to arrive.`
  if (vessel && isInHyperspace(ctx, vessel))
    return `${actor.name} is in hyperspace, aboard ${outermost(ctx, vessel).name}.`
  const here = systemOfCharacter(ctx, actor)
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
  if (reasons.length) restrict(ctx, 'A9', `board:${carrier.id}`, reasons.join(' '))
}

/** T5: boarders join the ship's group. A ship of the world's joins that of a boarder who is of the party, or fighting. */
function shareTime(ctx: Ctx, actor: Actor, carrier: Actor): void {
  if (actor.groupId === carrier.groupId) return
  if (carrier.groupId) joinGroup(ctx, [actor], carrier)
  else if (actor.party || inFight(ctx, actor.id)) joinGroup(ctx, [outermost(ctx, asShip(ctx, carrier))], actor)
  else regroup(ctx, withPassengers(ctx, actor), null)
}

function goAboard(ctx: Ctx, actor: Actor, carrier: Ship): void {
  shareTime(ctx, actorRows.get(ctx, actor.id), actorRows.get(ctx, carrier.id))
  if (actor.kind === 'ship') {
    ctx.announce(docking, { craft: asShip(ctx, actor), carrier })
    moveShip(ctx, actor.id, { carrierId: carrier.id })
    shipRows.update(ctx, actor.id, { course: [] })
  } else moveCharacter(ctx, actor, { carrierId: carrier.id })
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
  restrict(ctx, 'A9', `leave:${actor.id}`, `${ship.name} is in hyperspace.${outcome}`)
}

/** Puts someone, or a craft, just outside a ship. */
function putOutside(ctx: Ctx, actor: Actor, ship: Ship): void {
  const inHyperspace = isInHyperspace(ctx, ship)
  const carrierId = inHyperspace ? ship.aboardId : null
  if (actor.kind !== 'ship')
    moveCharacter(ctx, actor, carrierId ? { carrierId } : { systemId: systemOf(ctx, ship)?.id })
  else if (carrierId) moveShip(ctx, actor.id, { carrierId })
  else if (inHyperspace) ctx.announce(leftInHyperspace, { craft: actor, carrier: ship })
  else {
    // The craft came by its carrier's trip, and where it is stays as secret as that.
    const { id, systemId } = outermost(ctx, ship)
    moveShip(ctx, actor.id, { systemId, tripId: stayAt(ctx, id)?.tripId ?? undefined })
  }
}

/** A character steps just outside, unless they are going `to` somewhere else. */
export function disembark(ctx: Ctx, actor: Actor, to?: Destination): void {
  if (!actor.aboardId) throw new Refusal(`${actor.name} is not aboard a ship.`)
  const carrier = shipAt(ctx, actor.aboardId)
  boarded(ctx, { who: who(actor), ship: who(carrier), aboard: false })
  if (to) moveCharacter(ctx, actor, to)
  else putOutside(ctx, actor, carrier)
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
