// Attacks that are for something other than plain damage: O11, N3's coup de grace, and G10's aid.
import { choose, type Ctx, type Named, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { SIZE_NAMES } from '../../../rules/sizes'
import { AID, printedLine } from '../../../rules/skills'
import { isLight } from '../../../rules/weapons'
import { roll } from '../../campaign/dice'
import { entry, restrict } from '../../campaign/log'
import { type Actor, actorRows, needAlive, needPrinted, who } from '../../cast/actors'
import { aidWaiting, disarm, weaponsInHand } from '../../cast/checks'
import { strike } from '../../cast/harm'
import { isMarked, linesOf, modifiersTo } from '../../cast/modifiers'
import { hasFeat, putCondition } from '../../cast/traits'
import type { Maneuver } from './input'
import { isMelee } from './options'
import { BARE_HANDS, type Shot } from './shot'

const DEEDS = {
  disarms: 'disarms',
  finishes: 'delivers a coup de grace to',
  losesGrip: 'cannot get a hold on',
  aids: 'aids the attack of',
  failsToAid: 'fails to aid the attack of',
}

const done = entry<{ who: Named; other: Named; deed: keyof typeof DEEDS }>('attack.maneuver', {
  topic: 'fight',
  text: ({ who, other, deed }) => say`${who} ${DEEDS[deed]} ${other}.`,
})

const wrestled = entry<{ who: Named; total: number }>('attack.grapple', {
  topic: 'roll',
  text: ({ who, total }) => say`${who} rolls Grapple: ${total}.`,
})

export const canGrapple = (actor: Actor): boolean => hasFeat(actor, 'Pin') || hasFeat(actor, 'Trip')

function allyOf(ctx: Ctx, { attacker, terms }: Shot, target: Actor): Actor {
  const ally = actorRows.find(ctx, terms.allyId)
  if (!ally || ally.id === attacker.id || ally.id === target.id) throw new Refusal('Choose an ally to aid.', 'allyId')
  return needAlive(ally, 'allyId')
}

/** What must be so before a maneuver is tried. */
export function checkManeuver(ctx: Ctx, shot: Shot, maneuver: Maneuver, [target, ...others]: Actor[]): void {
  const { attacker, terms } = shot
  if (!target || others.length || terms.system || terms.volley)
    throw new Refusal('This takes one attacker and one target.', 'targetIds')
  if (maneuver === 'aid') return void allyOf(ctx, shot, target)
  if (attacker.kind === 'ship' || target.kind === 'ship')
    throw new Refusal('This is not done by or to a vehicle.', 'maneuver')
  if (maneuver === 'coupDeGrace') {
    if (!isMarked(ctx, target, 'helpless')) restrict(ctx, 'N3', target.id, `${target.name} is not helpless.`)
  } else if (maneuver === 'disarm') {
    if (!isMelee(shot) && !hasFeat(attacker, 'Ranged Disarm'))
      restrict(ctx, 'O11', `melee:${attacker.id}`, 'Disarming takes a melee attack.')
  } else if (SIZE_NAMES.indexOf(target.size) > SIZE_NAMES.indexOf(attacker.size) + 1) {
    restrict(ctx, 'O11', `size:${target.id}`, `${target.name} is more than one size larger than ${attacker.name}.`)
  }
  if (maneuver === 'grapple' && !canGrapple(attacker))
    restrict(ctx, 'O11', `feat:${attacker.id}`, 'Grappling needs the Pin or the Trip feat.')
}

/** N3 and G10. */
export function needsNoRoll({ shooter, range = 'pointBlank', terms }: Shot): boolean {
  if (terms.maneuver === 'aid') return hasFeat(shooter, 'Coordinated Attack') && range === 'pointBlank'
  return terms.maneuver === 'coupDeGrace'
}

function grappleCheck(ctx: Ctx, actor: Actor): number {
  const printed = printedLine('Grapple', needPrinted(ctx, actor, 'grapple'))
  const { total } = roll(ctx, {
    key: `O11:grapple:${actor.id}`,
    rule: 'O11',
    title: `${actor.name}: Grapple`,
    notation: 'd20',
    byPlayer: actor.party,
    modifiers: [printed, ...linesOf(modifiersTo(ctx, 'checks', { actor }))],
  })
  wrestled(ctx, { who: who(actor), total })
  return total
}

/** O11, and N6 for what the winner may do. */
function grapple(ctx: Ctx, attacker: Actor, target: Actor): void {
  if (grappleCheck(ctx, attacker) < grappleCheck(ctx, target))
    return void done(ctx, { who: who(attacker), other: who(target), deed: 'losesGrip' })
  const weapon = weaponsInHand(ctx, attacker).find((each) => each.kind !== 'ranged' && isLight(each)) ?? BARE_HANDS
  const feats = (['Pin', 'Trip'] as const).filter((feat) => hasFeat(attacker, feat))
  const hold = choose(ctx, {
    key: `N6:${target.id}`,
    rule: 'N6',
    title: `${attacker.name} has ${target.name} in a hold`,
    options: [
      ...feats.map((feat) => ({ value: feat, label: feat })),
      { value: 'damage', label: 'Deal damage', detail: `${weapon.name}, ${weapon.damage}` },
      { value: 'hold', label: 'Only hold on' },
    ],
    assume: feats[0] ?? 'hold',
  })
  if (hold === 'Trip') return void putCondition(ctx, target, 'prone')
  putCondition(ctx, target, 'grappled', { by: attacker })
  if (hold === 'Pin')
    putCondition(ctx, target, 'pinned', { by: attacker, lasts: { until: 'turnStart', of: attacker.id } })
  if (hold !== 'damage') return
  const request = { key: `N6:damage:${attacker.id}`, rule: 'N6', title: `${weapon.name}: damage` } as const
  const { total } = roll(ctx, { ...request, notation: weapon.damage, byPlayer: attacker.party, modifiers: [] })
  strike(ctx, [{ target, blow: { amount: Math.max(1, total), type: weapon.type } }], { attacker, cause: weapon.name })
}

function aid(ctx: Ctx, shot: Shot, target: Actor, success: boolean): void {
  const ally = allyOf(ctx, shot, target)
  done(ctx, { who: who(shot.shooter), other: who(ally), deed: success ? 'aids' : 'failsToAid' })
  const modifier = { to: 'attack', value: AID.bonus, when: { opponentId: target.id }, once: true } as const
  if (success) aidWaiting.begin(ctx, ally, { aboutId: shot.shooter.id, rule: 'G10', modifier })
}

export function finishManeuver(ctx: Ctx, shot: Shot, target: Actor, hit: boolean): void {
  const { attacker, terms } = shot
  if (terms.maneuver === 'aid') return aid(ctx, shot, target, hit)
  if (!hit) return
  if (terms.maneuver === 'disarm') disarm(ctx, target)
  if (terms.maneuver === 'grab') putCondition(ctx, target, 'grabbed', { by: attacker })
  else if (terms.maneuver === 'grapple') grapple(ctx, attacker, target)
  else done(ctx, { who: who(attacker), other: who(target), deed: terms.maneuver === 'disarm' ? 'disarms' : 'finishes' })
}
