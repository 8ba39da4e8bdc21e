// Modifiers as the GM writes and reads them.
import { isEqual, mapValues } from 'es-toolkit'
import { z } from 'zod'
import { input } from '../../../core'
import { BANDS, RANGE_BANDS } from '../../../rules/ranges'
import { count, listOf, signed } from '../../../rules/words'
import { skillName } from '../actors'
import type { Circumstances, Modifier, Selector } from './modifier'
import { BONUS_TARGETS } from './targets'

export const SELECTORS: Record<Selector, string> = {
  ...BONUS_TARGETS,
  threshold: 'damage threshold',
  dr: 'damage reduction',
  steps: 'the steps that a hit moves its target down',
  targetThreshold: 'the target’s threshold',
  targetDr: 'the target’s damage reduction',
}

/** How each fact reads when it must hold, and when it must not. */
const FACTS = {
  melee: ['in melee', 'at range'],
  aiming: ['after aiming'],
  area: ['with an area attack', 'with no area'],
  opportunity: ['on an attack of opportunity'],
  moving: ['when attacked for moving'],
  intoMelee: ['when firing into melee'],
  twoHanded: ['with a two-handed weapon'],
  twoWeapons: ['with two weapons'],
  light: ['with a light weapon', 'with no light weapon'],
  chosen: ['against the chosen enemy'],
  vehicle: ['against a vehicle', 'against no vehicle'],
  deniedDex: ['against someone denied Dexterity'],
  close: ['within 6 squares'],
  damaged: ['if it does damage'],
  metThreshold: ['if it meets the threshold'],
  mind: ['against mind-affecting and fear effects'],
  energy: ['against energy'],
  acrobat: ['if trained in Acrobatics'],
  weak: ['with Strength under 13'],
  clumsy: ['with Dexterity under 13'],
} satisfies Partial<Record<keyof Circumstances, string[]>>

/** Everything that a modifier can be limited to, besides one skill. */
export const LIMITS: { label: string; when: Circumstances }[] = [
  ...Object.entries(FACTS).flatMap(([fact, labels]) =>
    labels.map((label, at) => ({ label, when: { [fact]: at === 0 } })),
  ),
  ...RANGE_BANDS.map((range) => ({ label: `at ${BANDS[range].name.toLowerCase()} range`, when: { range } })),
]

const facts = mapValues(FACTS, () => z.boolean())

export const modifierInput = z
  .strictObject({
    to: z.enum(Object.keys(SELECTORS) as Selector[], 'Choose what it applies to.'),
    value: input.modifier.default(0),
    dice: z
      .string()
      .regex(/^[1-9]\d?d[1-9]\d?$/, 'Type dice such as 2d6.')
      .optional(),
    weaponDice: input.whole(1, 10).optional(),
    type: input.name.toLowerCase().optional(),
    when: z
      .strictObject({ ...facts, skill: skillName, range: z.enum(RANGE_BANDS) })
      .partial()
      .optional(),
    forAttackers: z.boolean().optional(),
    once: z.boolean().optional(),
  })
  .refine(({ value, dice, weaponDice }) => value || dice || weaponDice, 'A modifier needs a number or dice.')
  .refine(({ to, dice, weaponDice }) => to === 'damage' || !(dice || weaponDice), 'Only damage takes dice.')
  .refine(
    ({ to, forAttackers }) => !forAttackers || to === 'attack' || to === 'damage',
    'Attackers can be given a modifier to attack or damage rolls.',
  )

/** `−5 to attack rolls at range, for their attackers`. */
export function modifierText({ to, value, dice, weaponDice, type, when = {}, forAttackers }: Modifier): string {
  const amounts = [
    value && signed(value),
    dice && `+${dice}`,
    weaponDice && `+${count(weaponDice, 'weapon die', 'weapon dice')}`,
  ]
  const limits = Object.entries(when).flatMap(
    ([fact, wanted]) => LIMITS.find((limit) => isEqual(limit.when, { [fact]: wanted }))?.label ?? [],
  )
  return [
    amounts.filter(Boolean).join(' '),
    type && `(${type})`,
    `to ${forAttackers ? 'their attackers’ ' : ''}${when.skill ?? SELECTORS[to]}`,
    listOf(limits),
  ]
    .filter(Boolean)
    .join(' ')
}
