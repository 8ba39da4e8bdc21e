// O17: starting a dogfight, jockeying for a shot, and breaking away.
import { type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { atLeast } from '../../../rules/sizes'
import type { Line } from '../../../rules/working'
import { entry, restrict } from '../../campaign/log'
import { type Actor, actorRows, restrictIfHelpless, who } from '../../cast/actors'
import type { ActionCost } from '../../cast/checks'
import { stationActs, stationCheck } from '../../cast/crew'
import { endEffects } from '../../cast/effects'
import { winsContest } from '../../cast/party'
import { distanceBetween, ownPlace } from '../encounters'
import { DOGFIGHT_PENALTY, dogfighting, hasShot, outflown } from './states'

const DEEDS = {
  start: { won: 'draws into a dogfight with', lost: 'fails to start a dogfight with' },
  attack: { won: 'lines up a shot at', lost: 'cannot line up a shot at' },
  leave: { won: 'breaks away from', lost: 'fails to break away from' },
}

const flew = entry<{ ship: Named; other: Named; deed: keyof typeof DEEDS; won: boolean }>('dogfight.flew', {
  topic: 'fight',
  text: ({ ship, other, deed, won }) => say`${ship} ${DEEDS[deed][won ? 'won' : 'lost']} ${other}.`,
})

/** Starfighters and airspeeders, which are no larger than Gargantuan. */
export const canDogfight = (ship: Actor): boolean => !atLeast(ship.size, 'Colossal')

/** Either ship's chip can be removed by hand, and that ends the dogfight for both. */
export const rivalsOf = (ctx: ReadCtx, ship: Actor): Actor[] =>
  dogfighting
    .on(ctx, ship)
    .flatMap(({ aboutId }) => actorRows.find(ctx, aboutId) ?? [])
    .filter((rival) => dogfighting.has(ctx, rival, ship))

function pilotActs(ctx: Ctx, ship: Actor, cost: ActionCost): void {
  ctx.step.about = ship.name
  restrictIfHelpless(ctx, ship)
  const pilot = stationActs(ctx, ship, 'pilot', cost)
  if (pilot.id !== ship.id) restrictIfHelpless(ctx, pilot)
}

function outflies(ctx: Ctx, ship: Actor, other: Actor, deed: keyof typeof DEEDS, extra: Line[] = []): boolean {
  const pilots = (one: Actor, lines: Line[]) => () =>
    stationCheck(ctx, one, 'pilot', {
      key: `O17:${one.id}`,
      rule: 'O17',
      skill: 'Pilot',
      purpose: 'in a dogfight',
      extra: lines,
    })
  const won = winsContest(ctx, pilots(ship, extra), pilots(other, []))
  flew(ctx, { ship: who(ship), other: who(other), deed, won })
  return won
}

function hinderGunners(ctx: Ctx, ship: Actor): void {
  if (!outflown.has(ctx, ship)) outflown.begin(ctx, ship)
}

function part(ctx: Ctx, one: Actor, other: Actor): void {
  const between = (holder: Actor, about: Actor) =>
    [...dogfighting.on(ctx, holder), ...hasShot.on(ctx, holder)].filter(({ aboutId }) => aboutId === about.id)
  endEffects(ctx, [...between(one, other), ...between(other, one)])
}

export function startDogfight(ctx: Ctx, ship: Actor, target: Actor, opportunity: boolean): boolean {
  if (ship.id === target.id) throw new Refusal('A ship cannot dogfight with itself.', 'targetId')
  const fightId = ownPlace(ctx, ship.id)?.combatant.encounterId
  if (!fightId || fightId !== ownPlace(ctx, target.id)?.combatant.encounterId)
    throw new Refusal('Both ships must be in the same fight.', 'targetId')
  if (rivalsOf(ctx, ship).some(({ id }) => id === target.id))
    throw new Refusal(`${ship.name} is already in a dogfight with ${target.name}.`, 'targetId')
  for (const one of [ship, target])
    if (!canDogfight(one)) restrict(ctx, 'O17', `size:${one.id}`, `${one.name} is no starfighter or airspeeder.`)
  const squares = distanceBetween(ctx, ship, target)?.squares ?? 0
  if (squares > 1)
    restrict(ctx, 'O17', `adjacent:${ship.id}`, `${target.name} is ${squares} squares away, not adjacent.`)
  pilotActs(ctx, ship, opportunity ? 'free' : 'standard')
  const penalty: Line = { source: 'Starting a dogfight', value: DOGFIGHT_PENALTY, rule: 'O17' }
  if (!outflies(ctx, ship, target, 'start', [penalty])) return false
  part(ctx, ship, target)
  dogfighting.begin(ctx, ship, { aboutId: target.id })
  dogfighting.begin(ctx, target, { aboutId: ship.id })
  return true
}

function needRivals(ctx: Ctx, ship: Actor): Actor[] {
  const rivals = rivalsOf(ctx, ship)
  if (!rivals.length) throw new Refusal(`${ship.name} is not in a dogfight.`)
  return rivals
}

export function seekShot(ctx: Ctx, ship: Actor, targetId?: number): boolean {
  const target = needRivals(ctx, ship).find(({ id }) => id === (targetId ?? id))
  if (!target) throw new Refusal(`${ship.name} is not in a dogfight with that ship.`, 'targetId')
  pilotActs(ctx, ship, 'standard')
  hasShot.end(ctx, ship)
  const won = outflies(ctx, ship, target, 'attack')
  if (won) hasShot.begin(ctx, ship, { aboutId: target.id })
  else hinderGunners(ctx, ship)
  return won
}

/** It is free only of those whom it outflies. */
export function breakAway(ctx: Ctx, ship: Actor): boolean {
  const rivals = needRivals(ctx, ship)
  pilotActs(ctx, ship, 'move')
  const shaken = rivals.filter((rival) => outflies(ctx, ship, rival, 'leave'))
  for (const rival of shaken) part(ctx, ship, rival)
  if (shaken.length < rivals.length) hinderGunners(ctx, ship)
  return shaken.length === rivals.length
}

export function endDogfights(ctx: Ctx, ship: Actor): void {
  if (ship.kind === 'ship') for (const rival of rivalsOf(ctx, ship)) part(ctx, ship, rival)
}

export const leaveDogfights = (ctx: Ctx, { victim }: { victim: Actor }): void => endDogfights(ctx, victim)

export function holdInDogfight(ctx: Ctx, ship: Actor): void {
  if (rivalsOf(ctx, ship).length)
    restrict(ctx, 'O17', `move:${ship.id}`, `${ship.name} is in a dogfight, and must break away before it moves.`)
}
