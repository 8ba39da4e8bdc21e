// What is chosen when a power or maneuver is used, and the parts that follow from those choices and the check.
import { z } from 'zod'
import { input } from '../../../core'
import { tierReached } from '../../../rules/force'
import type { RuleId } from '../../../rules/ruleIds'
import type { Actor } from '../../cast/actors'
import { type Listing, type Part, partsOf, type PowerTier } from '../catalog'

export const useInput = {
  actorId: input.id,
  catalogId: input.id,
  targetId: input.id.nullish(),
  /** For a power with several targets. */
  targetIds: input.ids.optional(),
  /** Whoever the target is hurled at (W13), or stands beside it (W20). */
  otherIds: input.ids.optional(),
  /** By default, as the catalog says. */
  reaction: z.boolean().optional(),
  unleashed: z.boolean().default(false),
  forcePoint: z.boolean().optional(),
  destinyPoint: z.boolean().optional(),
  /** One of the power's ways, by name. By default, the first. */
  way: input.name.optional(),
  /** W1: the DC of the highest tier wanted. */
  upTo: input.whole(0, 200).optional(),
  /** The number to meet, in place of the target's defense; or the check or damage that a reaction cancels. */
  against: input.whole(-50, 10_000).optional(),
  /** The targets do not resist. */
  willing: z.boolean().optional(),
  /** W11: the targets stand firm, as on four legs. */
  stable: z.boolean().optional(),
  /** W6: how many hands hold the item. */
  hands: input.whole(1, 10).optional(),
}

export type Use = z.output<z.ZodObject<typeof useInput>>

/** A power whose check has been rolled. */
export interface Casting {
  listing: Listing
  user: Actor
  use: Use
  total: number
  tier: PowerTier | undefined
  /** The check met a tier, or the power has none. */
  reached: boolean
  parts: Part[]
  duration: string
}

export const ruleOf = ({ works }: Listing): RuleId => works.rule ?? 'F8'

/** The parts that the points spent on it add. */
export const paidParts = ({ works }: Listing, use: Use): Part[] => [
  ...((use.forcePoint && works.forcePoint) || []),
  ...((use.destinyPoint && works.destinyPoint) || []),
]

export function partsFor(listing: Listing, use: Use, tier?: PowerTier): Part[] {
  const { parts = [], ways = [], unleashed = [] } = listing.works
  const way = ways.find(({ name }) => name === use.way) ?? ways[0]
  const options = [...paidParts(listing, use), ...(use.unleashed ? unleashed : [])]
  const usual = [...parts, ...(tier?.parts ?? []), ...(way?.parts ?? [])]
  const leftOut: string[] = partsOf([...usual, ...options], 'without').map(({ what }) => what)
  return [...usual.filter(({ kind }) => !leftOut.includes(kind)), ...options]
}

export function castingOf(listing: Listing, user: Actor, use: Use, total: number): Casting {
  const tier = tierReached(listing.tiers, Math.min(total, use.upTo ?? total))
  const parts = partsFor(listing, use, tier)
  const duration = partsOf(parts, 'duration').at(-1)?.lasts ?? listing.duration
  return { listing, user, use, total, tier, reached: Boolean(tier) || !listing.tiers.length, parts, duration }
}

/** How a power fell on one target. */
export interface Verdict {
  target: Actor
  hit: boolean
  /** By how much the check was over the defense. */
  margin: number
  /** O13: they deflected it, and take half of a hit and nothing of a miss. */
  deflected?: boolean
}
