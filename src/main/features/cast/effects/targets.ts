import { z } from 'zod'
import { input } from '../../../core'
import { skillName } from '../actors'

/** What a bonus can apply to, besides a single skill. */
export const BONUS_TARGETS = {
  attack: 'attack rolls',
  damage: 'damage rolls',
  checks: 'skill and ability checks',
  defenses: 'all defenses',
  saves: 'Fortitude and Will',
  reflex: 'Reflex Defense',
  fortitude: 'Fortitude Defense',
  will: 'Will Defense',
  sr: 'shield rating',
  speed: 'speed',
} as const

export const bonusTarget = z.union(
  [
    z.enum(Object.keys(BONUS_TARGETS) as (keyof typeof BONUS_TARGETS)[]),
    z
      .string()
      .startsWith('skill:')
      .transform((target) => `skill:${input.readInput(skillName, target.slice(6), 'applies')}`),
  ],
  'Choose what it applies to.',
)

/** What an effect adds to, in words; null for a state with no number. */
export const targetText = (applies: string): string | null =>
  applies.includes(':')
    ? applies.slice(applies.indexOf(':') + 1)
    : ((BONUS_TARGETS as Record<string, string>)[applies] ?? null)
