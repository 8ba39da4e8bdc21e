import type { DamageType } from './harm'
import type { Size } from './sizes'

export const ATTACK_KINDS = ['melee', 'ranged', 'natural'] as const

/** A weapon on a stat block. */
export interface Attack {
  name: string
  /** `natural` is unarmed too. */
  kind: (typeof ATTACK_KINDS)[number]
  /** As printed, which already holds everything that B10 would add. */
  bonus: number | null
  /** Dice notation, with any multiplier. */
  damage: string
  type: DamageType
  /** A lightsaber, or a weapon that resists one (F5). */
  saber: boolean
  twoHanded: boolean
  /** More than one makes it a battery (B10). */
  guns: number
  pointDefense: boolean
}

/** The mark `saber` is also on weapons that only resist one, so the name tells them apart. */
export const isLightsaber = ({ name, kind, saber }: Attack): boolean =>
  (kind === 'melee' && /light ?(sab(er|re)|foil|whip)/i.test(name)) || (saber && /sab(er|re)|shoto/i.test(name))

/** V3: a corvette's weapons are all point-defense, save those with a ×5 multiplier. */
export const isPointDefense = (ship: { size: Size }, attack: Attack, corvettesOn: boolean): boolean =>
  attack.pointDefense || (corvettesOn && ship.size === 'Corvette' && !/[x×*]\s*5(?![\dd])/i.test(attack.damage))
