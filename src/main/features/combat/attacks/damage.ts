// The damage of an attack, and the steps that talents add to it.
import { confirm, type Ctx, type ReadCtx } from '../../../core'
import { withMoreDice } from '../../../rules/attackRolls'
import { isLightsaber } from '../../../rules/attacks'
import type { Blow } from '../../../rules/harm'
import { batteryDice } from '../../../rules/stations'
import { alreadyIncludes } from '../../../rules/weapons'
import { listOf, signed } from '../../../rules/words'
import { work } from '../../../rules/working'
import { roll } from '../../campaign/dice'
import { type Actor, actorRows, hpOf } from '../../cast/actors'
import { debilitate, forecastBlow, strike, type Struck } from '../../cast/harm'
import { applying, type Circumstances, type HeldModifier, linesOf, modifiersAgainst } from '../../cast/modifiers'
import { hasFeat, modifiersOfChoice, traitsOfKind } from '../../cast/traits'
import { output, systemIn } from '../shipSystems'
import { circumstancesOf, entering } from './circumstances'
import { rollKeys } from './input'
import type { Shot } from './shot'

const weaponDiceIn = (modifiers: HeldModifier[]): number =>
  work(modifiers.map(({ source, weaponDice = 0, type }) => ({ source, value: weaponDice, type }))).total

/** G5 and G6: dice that do not stack add only what they have over those that the printed line holds. */
function moreWeaponDice(ctx: ReadCtx, shot: Shot, modifiers: HeldModifier[]): number {
  const printed = [...traitsOfKind(ctx, 'option'), ...traitsOfKind(ctx, 'feat')]
    .filter(({ name }) => alreadyIncludes(shot.weapon, name))
    .flatMap((option) => modifiersOfChoice({ option, points: 1 }))
  return weaponDiceIn([...modifiers, ...printed]) - weaponDiceIn(printed)
}

/** The dice and the bonuses of the one damage roll against these targets. */
export function damageAgainst(ctx: ReadCtx, shot: Shot, inHand: HeldModifier[], targets: Actor[], over = 0) {
  const now = circumstancesOf(ctx, shot, targets)
  const fromTarget = targets.length === 1 ? modifiersAgainst(ctx, 'damage', targets[0]!, now) : []
  const used = [...entering(shot, inHand, 'damage', now), ...fromTarget]
  const weaponDice = batteryDice(over, shot.helpers) + moreWeaponDice(ctx, shot, used)
  const notation = withMoreDice(
    shot.weapon.damage,
    weaponDice,
    used.flatMap(({ dice }) => dice ?? []),
  )
  const lines = linesOf(used)
  const bonus = work(lines).total
  return { notation, lines, used, text: bonus ? `${notation} ${signed(bonus)}` : notation }
}

export function rollDamage(ctx: Ctx, shot: Shot, { notation, lines }: ReturnType<typeof damageAgainst>): number {
  const { attacker, shooter, weapon } = shot
  const { total } = roll(ctx, {
    key: rollKeys(attacker).damage,
    rule: 'B2',
    title: `${weapon.name}: damage`,
    byPlayer: shooter.party && shooter.kind === 'character',
    notation,
    // Even with none, a player's total may hold something that Starlane does not know of, and so is never refused.
    modifiers: lines,
  })
  const listed = shot.station && !shot.terms.oneOff
  const attenuated = listed && systemIn(ctx, attacker, `weapon:${weapon.name}`).level === 'attenuated'
  return Math.max(1, attenuated ? output('attenuated', total) : total)
}

export function blowOf(shot: Shot, inHand: HeldModifier[], now: Circumstances, amount: number): Blow {
  const totalTo = (statistic: 'targetThreshold' | 'targetDr') =>
    work(linesOf(entering(shot, inHand, statistic, now))).total
  return {
    amount,
    type: shot.weapon.type,
    energy: shot.energy,
    ignoresArmor: isLightsaber(shot.weapon),
    toThreshold: totalTo('targetThreshold'),
    toDr: totalTo('targetDr'),
    finishing: shot.terms.maneuver === 'coupDeGrace',
  }
}

/** G20. */
function severs(ctx: Ctx, { attacker, weapon, terms }: Shot, { target, blow }: Landing): boolean {
  if (!isLightsaber(weapon) || terms.maneuver || target.kind === 'ship') return false
  if (!hasFeat(attacker, 'Severing Strike') || !forecastBlow(ctx, target, blow, attacker).fatal) return false
  return confirm(ctx, {
    key: `G20:${target.id}`,
    rule: 'G20',
    title: `This hit would kill ${target.name}`,
    yes: 'Severing Strike: take a limb instead',
    no: 'Let it stand',
    assume: false,
    skippable: true,
  })
}

export interface Landing {
  target: Actor
  blow: Blow
  hit: boolean
  /** As they were before the blow. */
  now: Circumstances
}

/** G14: after the blow's own step, so that a Chain partner feels each separately. */
function debilitateFurther(
  ctx: Ctx,
  inHand: HeldModifier[],
  { now }: Landing,
  { victim, through, metThreshold }: Struck,
): void {
  const talents = applying(inHand, 'steps', { ...now, damaged: through > 0, metThreshold })
  const steps = work(linesOf(talents)).total
  const standing = actorRows.get(ctx, victim.id)
  if (steps > 0 && !standing.slain)
    debilitate(ctx, [standing], { steps, cause: listOf(talents.map(({ source }) => source)) })
}

/** Deals the blows together. Returns those whom they brought to 0 hit points. */
export function landBlows(ctx: Ctx, shot: Shot, inHand: HeldModifier[], landings: Landing[]): Actor[] {
  const severed = landings.filter((landing) => severs(ctx, shot, landing))
  const blows = landings.map((landing) => {
    const { target, blow } = landing
    return {
      target,
      blow: severed.includes(landing) ? { ...blow, amount: Math.floor(blow.amount / 2), sparing: true } : blow,
    }
  })
  const results = strike(ctx, blows, { attacker: shot.attacker, cause: shot.weapon.name })
  for (const [at, landing] of landings.entries()) if (landing.hit) debilitateFurther(ctx, inHand, landing, results[at]!)
  for (const { target } of severed)
    debilitate(ctx, [actorRows.get(ctx, target.id)], { steps: 1, cause: 'a severed limb', persistent: true })
  return results.filter(({ victim, hpLost }) => hpLost > 0 && hpLost === hpOf(victim)).map(({ victim }) => victim)
}
