import { z } from 'zod'
import { askNumber, type Ctx, input } from '../../../core'
import { AREA_SHAPES, ATTACK_KINDS, AUTOFIRE_MODES } from '../../../rules/attacks'
import { readNotation } from '../../../rules/dice'
import { DAMAGE_TYPES } from '../../../rules/harm'
import { RANGE_CLASSES } from '../../../rules/ranges'
import { SIZE_NAMES } from '../../../rules/sizes'
import { ABILITIES, type Ability, ABILITY_KEYS, CREW, type CrewQuality, SKILLS } from '../../../rules/skills'
import { folded } from '../../../rules/words'
import { type Actor, actorRows } from './actor'

/** The numbers that a stat block prints, with their names and limits. */
const PRINTED = {
  maxHp: { name: 'maximum hit points', min: 1, max: 1_000_000 },
  threshold: { name: 'damage threshold', min: 1, max: 100_000 },
  reflex: { name: 'Reflex Defense', min: 0, max: 200 },
  fortitude: { name: 'Fortitude Defense', min: 0, max: 10_000 },
  will: { name: 'Will Defense', min: 0, max: 200 },
  dr: { name: 'damage reduction', min: 0, max: 10_000 },
  sr: { name: 'shield rating', min: 0, max: 10_000 },
  speed: { name: 'speed in squares', min: 0, max: 1000 },
  baseAttack: { name: 'base attack bonus', min: -20, max: 50 },
  flatFooted: { name: 'flat-footed Reflex Defense', min: 0, max: 200 },
  grapple: { name: 'grapple modifier', min: -50, max: 10_000 },
  challengeLevel: { name: 'Challenge Level', min: 0, max: 200 },
}

export type Printed = keyof typeof PRINTED

const SCORE = { min: 0, max: 10_000 }

const printedInputs = Object.fromEntries(
  Object.entries(PRINTED).map(([key, { min, max }]) => [key, input.whole(min, max).nullable()]),
) as Record<Printed, z.ZodNullable<z.ZodInt>>

/** A skill of the game keeps its usual spelling, however it was typed. */
export const skillName = input.name.overwrite(
  (name) => Object.keys(SKILLS).find((known) => folded(known) === folded(name)) ?? name,
)

const namedApart = (all: { name: string }[]) => new Set(all.map(({ name }) => folded(name))).size === all.length

const skill = z.strictObject({
  name: skillName,
  trained: z.boolean().default(false),
  focus: z.boolean().default(false),
  other: input.modifier.default(0),
  printed: input.modifier.nullable().default(null),
})

/** Notation is tidied as it is saved, and refused if it cannot be rolled. */
export const notation = input.filledLine.transform((text, check) => {
  try {
    return readNotation(text).text
  } catch (error) {
    check.addIssue((error as Error).message)
    return z.NEVER
  }
})

export const weaponInput = z.strictObject({
  name: input.name,
  kind: z.enum(ATTACK_KINDS).default('ranged'),
  bonus: input.modifier.nullable().default(null),
  damage: notation,
  type: z.enum(DAMAGE_TYPES).default('normal'),
  saber: z.boolean().default(false),
  twoHanded: z.boolean().default(false),
  guns: input.whole(1, 100).default(1),
  pointDefense: z.boolean().default(false),
  range: z.enum(RANGE_CLASSES).optional(),
  area: z
    .strictObject({ shape: z.enum(AREA_SHAPES), squares: input.whole(1, 1000) })
    .nullable()
    .optional(),
  autofire: z.enum(AUTOFIRE_MODES).optional(),
  stun: notation.nullable().optional(),
  light: z.boolean().optional(),
  lightsaber: z.boolean().optional(),
  includes: input.several(input.name, 20).optional(),
})

/** The fields of a stat block that characters and ships share, each optional. */
export const statBlockInput = z
  .object({
    ...printedInputs,
    name: input.name,
    party: z.boolean(),
    description: input.line,
    size: z.enum(SIZE_NAMES),
    level: input.whole(1, 50),
    crew: z.enum(Object.keys(CREW) as CrewQuality[]),
    abilities: z.partialRecord(z.enum(ABILITY_KEYS), input.whole(SCORE.min, SCORE.max).nullable()),
    skills: input.several(skill, 100).refine(namedApart, 'That skill is already listed.'),
    attacks: input.several(weaponInput, 100).refine(namedApart, 'Two weapons cannot share a name.'),
    feats: input.several(input.name),
    talents: input.several(input.name),
    languages: input.several(input.name),
    possessions: input.prose,
  })
  .partial().shape

export const missing = (actor: Actor, what: string) => ({
  title: `What is ${actor.name}’s ${what}?`,
  detail: 'The sheet does not say. Your answer is saved to it.',
  obstacle: 'missingNumber' as const,
})

/** A printed value that a rule needs. Where the sheet lacks it, the GM is asked, and the answer is saved. */
export function needPrinted(ctx: Ctx, actor: Actor, field: Printed): number {
  const known = actor[field] ?? actorRows.get(ctx, actor.id)[field]
  if (known !== null) return (actor[field] = known)
  const { name, min, max } = PRINTED[field]
  const assume = field === 'maxHp' ? 100 : 10
  const value = askNumber(ctx, { key: `printed:${field}:${actor.id}`, ...missing(actor, name), min, max, assume })
  actorRows.update(ctx, actor.id, { [field]: value })
  return (actor[field] = value)
}

export function needAbility(ctx: Ctx, actor: Actor, ability: Ability): number {
  const { abilities } = actorRows.get(ctx, actor.id)
  const question = { key: `printed:${ability}:${actor.id}`, ...missing(actor, `${ABILITIES[ability]} score`) }
  const score = abilities[ability] ?? askNumber(ctx, { ...question, ...SCORE, assume: 10 })
  actor.abilities = { ...abilities, [ability]: score }
  if (abilities[ability] == null) actorRows.update(ctx, actor.id, { abilities: actor.abilities })
  return score
}
