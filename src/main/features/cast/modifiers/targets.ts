// How the GM and the catalog name what a bonus applies to: `attack`, `saves`, `skill:Pilot`.
import { z } from 'zod'
import { input } from '../../../core'
import { skillName } from '../actors'
import { type Modifier, type Selector } from './modifier'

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

/** What a bonus adds to, in words. */
export const targetText = (applies: string): string | null =>
  applies.includes(':')
    ? applies.slice(applies.indexOf(':') + 1)
    : ((BONUS_TARGETS as Record<string, string>)[applies] ?? null)

/** The modifier that adds `value` to a target that `bonusTarget` has read. */
export const modifierFor = (target: string, value: number, type?: string): Modifier =>
  target.startsWith('skill:')
    ? { to: 'checks', value, type, when: { skill: target.slice('skill:'.length) } }
    : { to: target as Selector, value, type }

/** The reverse. A bonus to one weapon reads `attack:Laser cannons`. */
export function targetOf({ to, when }: Modifier): string {
  if (when?.skill) return `skill:${when.skill}`
  return when?.weapon ? `${to}:${when.weapon}` : to
}
