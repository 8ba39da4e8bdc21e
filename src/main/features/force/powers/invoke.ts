import { z } from 'zod'
import { type Ctx, event, input, type Named, type ReadCtx, say } from '../../../core'
import { type Tier, tierReached } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { signed } from '../../../rules/words'
import { type Actor, actorRows, needAlive, restrictIfHelpless, who } from '../../cast/actors'
import type { Listing } from '../catalog'
import { characterAt, type Darkening, raiseDarkSide } from '../../cast/characters'
import { sizeLinesAboard } from '../../cast/crew'
import { type Lasting, readLasting } from '../../cast/effects'
import { entry } from '../../campaign/log'
import { check, takeAction } from '../../cast/checks'
import { react } from './reactionPenalty'
import { SUITE_SKILLS, type SuiteKind } from './suite'
import { modifierFor, targetText } from '../../cast/modifiers'
import { powerInEffect } from './states'

export const useInput = {
  actorId: input.id,
  catalogId: input.id,
  targetId: input.id.nullish(),
  /** By default, as its descriptors say. */
  reaction: z.boolean().optional(),
  unleashed: z.boolean().default(false),
}

export type Use = z.output<z.ZodObject<typeof useInput>>

export const invoked = event<{ actor: Actor; listing: Listing; target: Actor }>('invoked')

export function tierText({ tiers, applies }: Listing, tier: Tier | undefined): string {
  if (!tier) return tiers.length ? 'It falls short of the first tier.' : ''
  const bonus = tier.bonus && applies ? `${signed(tier.bonus)} to ${targetText(applies)}` : ''
  return `${[`It reaches DC ${tier.dc}`, [bonus, tier.text].filter(Boolean).join('; ')].filter(Boolean).join(': ')}.`
}

const used = entry<{ who: Named; name: string; on?: Named; result: string; unleashed?: string }>('power.used', {
  topic: 'force',
  text: ({ who, name, on, result, unleashed }) =>
    say`${who} ${unleashed ? 'unleashes' : 'uses'} ${name}${on && say` on ${on}`}${unleashed && ` (${unleashed})`}.${result && ` ${result}`}`,
})

const darkened = entry<Darkening & { who: Named; why: string }, { now: number }>('points.darkened', {
  topic: 'force',
  text: ({ who, why, capped }) => say`${who} ${capped ? 'draws on the dark side' : 'gains a Dark Side point'} ${why}.`,
  aside: ({ now }) => say`Dark Side Score ${now}.`,
})

export const isEnhancing = ({ descriptors }: Listing): boolean =>
  descriptors.includes('self-enhancing') || descriptors.includes('other-enhancing')

/** A very brief power has no more than the turn in which it starts. */
export const isBrief = ({ duration }: Listing): boolean => duration === 'brief' || duration === 'instant'

/** What a power leaves behind it, where it lasts at all and the check reached a tier. */
function effectOf(ctx: ReadCtx, listing: Listing, tier: Tier | undefined) {
  if ((listing.duration === 'instant' && !isEnhancing(listing)) || (listing.tiers.length && !tier)) return undefined
  const lasts: Lasting = isBrief(listing) ? { until: 'thisTurnEnds' } : readLasting(ctx, listing.duration, 'catalogId')
  // Its own name is its type, so that a power does not stack with itself.
  const modifier = listing.applies ? modifierFor(listing.applies, tier?.bonus ?? 0, listing.name) : undefined
  return { label: listing.name, modifier, lasts }
}

export function invoker(ctx: Ctx, id: number): Actor {
  const actor = needAlive(characterAt(ctx, id, 'actorId'), 'actorId')
  restrictIfHelpless(ctx, actor)
  return actor
}

/** Rolls a power or maneuver that has been paid for, and applies what comes of it. */
export function invoke(ctx: Ctx, actor: Actor, listing: Listing, use: Use) {
  if (use.unleashed && !listing.unleashed) throw new Refusal(`${listing.name} has no Unleashed option.`, 'unleashed')
  const target = use.targetId ? actorRows.get(ctx, use.targetId) : actor
  const reaction = use.reaction ?? listing.descriptors.includes('reaction')
  // The catalog does not say what action each takes; very brief ones ride on another.
  if (!reaction) takeAction(ctx, actor, listing.duration === 'brief' ? 'swift' : 'standard')
  const extra = reaction && listing.kind === 'power' ? react(ctx, actor, { blocking: false }) : []
  const skill = SUITE_SKILLS[listing.kind as SuiteKind]
  const { total } = check(ctx, {
    key: `B8:${actor.id}`,
    rule: 'B8',
    actor,
    skill,
    purpose: `for ${listing.name}`,
    extra: [...sizeLinesAboard(ctx, actor, skill), ...extra],
  })
  const tier = tierReached(listing.tiers, total)
  const unleashed = use.unleashed ? listing.unleashed : undefined
  const on = target.id === actor.id ? undefined : who(target)
  used(ctx, { who: who(actor), name: listing.name, on, result: tierText(listing, tier), unleashed })
  ctx.step.about = `${actor.name}, ${listing.name}`
  if (listing.descriptors.includes('dark')) {
    const deed = { who: who(actor), why: `for ${listing.name}` }
    raiseDarkSide(ctx, actor, (darkening, now) => darkened(ctx, { ...deed, ...darkening }, { now }))
  }

  const recipient =
    listing.descriptors.includes('self-enhancing') && !listing.descriptors.includes('other-enhancing') ? actor : target
  const effect = effectOf(ctx, listing, tier)
  if (effect) powerInEffect.begin(ctx, recipient, effect)
  if (tier || !listing.tiers.length) ctx.announce(invoked, { actor, listing, target })
  return { total, tier: tier ?? null, effect }
}
