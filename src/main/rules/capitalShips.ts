import type { RuleId } from './ruleIds'
import { atLeast, type Size, SIZES } from './sizes'
import { type Line, lineIf } from './working'

/** V1. */
export const COST_MODIFIERS = {
  Huge: 1,
  Gargantuan: 2,
  Colossal: 5,
  Corvette: 10,
  Frigate: 50,
  Cruiser: 500,
  Station: 5000,
}

export const CORVETTE = { mostSr: 100, fewestCrew: 12, mostCrew: 500 }

/** V2: a bay has room for two starfighters or one space transport. Null where the craft is too large for any. */
export const baysTaken = (size: Size): number | null =>
  atLeast(size, 'Corvette') ? null : size === 'Colossal' ? 1 : 0.5

/** V3: the classes that the rules name as corvettes. */
export const isKnownCorvette = (model: string): boolean => /\bcr[- ]?90\b|gozanti/i.test(model)

/** U1. */
export const GETTING_UNDER = { tuned: 20, open: 10 }

/** U3. */
export const TRENCH = { still: 10, maneuvering: 15 }

export const SYSTEM_KINDS = ['bridge', 'engines', 'reactor', 'sensors', 'shields'] as const

export type SystemKind = (typeof SYSTEM_KINDS)[number]

/** U5 to U9: each system's share of the ship's hit points. */
export const SYSTEM_HP: Record<SystemKind, { percent: number; most?: number; rule: RuleId }> = {
  bridge: { percent: 20, most: 100, rule: 'U5' },
  engines: { percent: 50, rule: 'U6' },
  reactor: { percent: 1, most: 200, rule: 'U7' },
  sensors: { percent: 15, rule: 'U8' },
  shields: { percent: 40, rule: 'U9' },
}

export function systemHp(kind: SystemKind, shipsHp: number): number {
  const { percent, most = Infinity } = SYSTEM_HP[kind]
  return Math.max(1, Math.min(most, Math.floor((shipsHp * percent) / 100)))
}

export const SPARING_THE_HULL = 5

/** U4. */
export const systemDefenseLines = (armor: number, size: Size, sparing: boolean): Line[] => [
  { source: 'A ship’s system', value: 10, rule: 'U4' },
  { source: 'Armor', value: armor, rule: 'U4' },
  ...lineIf(`${size} system`, 10 + SIZES[size].modifier, 'U4'),
  ...lineIf('Sparing the hull', sparing ? SPARING_THE_HULL : 0, 'U4'),
]

/** U8 and U9. */
export const BLINDED = { concealment: -5, intelligence: 8 }
export const SR_LOST_PER_GENERATOR_HIT = 10
