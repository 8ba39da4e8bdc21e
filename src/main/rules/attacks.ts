import type { DamageType } from './harm'
import type { RangeClass } from './ranges'
import type { Size } from './sizes'

export const ATTACK_KINDS = ['melee', 'ranged', 'natural'] as const

export const AREA_SHAPES = ['burst', 'splash', 'cone', 'autofire'] as const

/** O9, O10. `squares` is a radius, a cone's length, or the side of autofire's square. */
export interface AttackArea {
  shape: (typeof AREA_SHAPES)[number]
  squares: number
}

export const AUTOFIRE_MODES = ['no', 'able', 'only'] as const

export type Autofire = (typeof AUTOFIRE_MODES)[number]

/** A weapon on a stat block. Read its optional marks through `weapons.ts`, which guesses those that are left out. */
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
  range?: RangeClass
  /** Null says that it has none, whatever its name. */
  area?: AttackArea | null
  autofire?: Autofire
  /** The damage of its stun setting. Null says that it has none. */
  stun?: string | null
  light?: boolean
  /** A lightsaber itself, which ignores DR (O12). */
  lightsaber?: boolean
  /** The feats and options that `bonus` and `damage` already hold (G1). */
  includes?: string[]
}

/** The mark `saber` is also on weapons that only resist one, so the name tells them apart unless the sheet does. */
export const isLightsaber = ({ name, kind, saber, lightsaber }: Attack): boolean =>
  lightsaber ??
  ((kind === 'melee' && /light ?(sab(er|re)|foil|whip)/i.test(name)) || (saber && /sab(er|re)|shoto/i.test(name)))

/** V3: a corvette's weapons are all point-defense, save those with a ×5 multiplier. */
export const isPointDefense = (ship: { size: Size }, attack: Attack, corvettesOn: boolean): boolean =>
  attack.pointDefense || (corvettesOn && ship.size === 'Corvette' && !/[x×*]\s*5(?![\dd])/i.test(attack.damage))
