// How a power or maneuver resolves: whom it is aimed at, what it must meet, and its parts.
import { z } from 'zod'
import { input } from '../../../core'
import type { Tier } from '../../../rules/force'
import type { RuleId } from '../../../rules/ruleIds'
import { ACTIONS, keyOf, type Part, partInput } from './parts'

export const TARGETS = {
  self: 'The user',
  one: 'One target',
  other: 'Someone else',
  several: 'Several targets',
  ship: 'The user’s ship',
}

export const POWER_DEFENSES = {
  reflex: 'Reflex',
  fortitude: 'Fortitude',
  fortitudeAndSize: 'Fortitude and size',
  will: 'Will',
  strength: 'a Strength check',
}

export const FIT_TARGETS = {
  living: 'The living',
  thinking: 'Intelligence 3 or more',
  darkSider: 'Dark Side Score 1 or more',
}

export const ANSWERS = { power: 'A Force power', energy: 'An energy attack' }

export const partsInput = input.several(partInput, 20)

const fields = {
  action: keyOf(ACTIONS),
  targets: keyOf(TARGETS),
  range: input.line,
  defense: keyOf(POWER_DEFENSES),
  /** A tie with the defense fails. */
  beats: z.boolean(),
  halfOnMiss: z.boolean(),
  only: keyOf(FIT_TARGETS),
  /** What it cancels, as a reaction whose check meets that thing's check or damage. */
  cancels: keyOf(ANSWERS),
  /** O13. */
  deflectable: z.boolean(),
  /** It is a use of the skill, so nothing is spent. */
  unspent: z.boolean(),
  /** W2. A `steady` one needs no check when its user is hurt. */
  keep: z.strictObject({ action: keyOf(ACTIONS), rerolls: z.boolean().optional(), steady: z.boolean().optional() }),
  /** What any success does. A tier, a way and each option add their own parts to these. */
  parts: partsInput,
  /** The user picks one. */
  ways: input.several(z.strictObject({ name: input.name, parts: partsInput }), 10),
  forcePoint: partsInput,
  destinyPoint: partsInput,
  unleashed: partsInput,
}

type Fields = typeof fields

export type Works = { [Name in keyof Fields]?: z.output<Fields[Name]> } & { rule?: RuleId }

/** Changes to some of the fields. Null takes one away. */
export const worksChanges = z.strictObject(
  Object.fromEntries(Object.entries(fields).map(([name, schema]) => [name, schema.nullish()])) as {
    [Name in keyof Fields]: z.ZodOptional<z.ZodNullable<Fields[Name]>>
  },
)

export type PowerTier = Tier & { parts?: Part[] }

/** Every part, wherever it stands. */
export const everyPart = ({ works, tiers }: { works: Works; tiers: PowerTier[] }): Part[] =>
  [works, ...tiers, ...(works.ways ?? [])]
    .flatMap(({ parts }) => parts ?? [])
    .concat(works.forcePoint ?? [], works.destinyPoint ?? [], works.unleashed ?? [])
