// The arithmetic of an attack roll and its damage.
import { type Attack, isLightsaber } from './attacks'
import { rangeClassOf } from './weapons'
import { folded } from './words'

export type Verdict = 'miss' | 'hit' | 'critical'

/** B6. O8: over an area a natural 20 is not doubled, and a total under 10 does nothing. */
export function verdictOf(total: number, natural: number | undefined, defense: number, area = false): Verdict {
  if (natural === 20) return area ? 'hit' : 'critical'
  return natural !== 1 && total >= defense && !(area && total < LEAST_AREA_ROLL) ? 'hit' : 'miss'
}

export const LEAST_AREA_ROLL = 10

/** The least that the d20 must show, and the chance of that in percent. */
export function oddsToHit(modifier: number, defense: number, area = false) {
  let needs = 2
  while (verdictOf(needs + modifier, needs, defense, area) === 'miss') needs++
  return { needs, chance: (21 - needs) * 5 }
}

/** More dice go inside a multiplier (B10, G1): so many of the weapon's own, and then any others. */
export function withMoreDice(damage: string, weaponDice: number, others: readonly string[] = []): string {
  const own = damage.replace(/(\d*)d/, (_, dice: string) => `${Number(dice || 1) + weaponDice}d`)
  if (!others.length) return own
  const [, inner = own, multiplier] = /^(\(.*\)|\d*d\d+)[x×](\d+)$/.exec(own) ?? []
  const sum = [inner.replace(/^\(([^()]*)\)$/, '$1'), ...others].join('+')
  return multiplier ? `(${sum})×${multiplier}` : sum
}

/** O11, O12, G10 and G12. */
export const MANEUVER_NUMBERS = { grab: -5, disarm: 10, disarmTwoHanded: -5, aidAgainst: 10, closeSquares: 6 }

function groupsOf(weapon: Attack, onVehicle: boolean): string[] {
  if (onVehicle) return ['heavy']
  if (isLightsaber(weapon)) return ['lightsaber']
  if (weapon.kind === 'natural') return ['unarmed', 'natural', 'simple']
  // A sheet does not say which melee weapons are advanced.
  if (weapon.kind === 'melee') return ['melee', 'simple']
  const range = rangeClassOf(weapon, false)
  return [range === 'thrown' ? 'simple' : (range ?? '')]
}

/** G13: whether a feat that was taken for `choice`, such as `rifles`, covers a weapon. */
export const fitsChoice = (weapon: Attack, choice: string, onVehicle: boolean): boolean =>
  folded(weapon.name).includes(choice.replace(/s$/, '')) ||
  groupsOf(weapon, onVehicle).some((group) => choice.includes(group))
