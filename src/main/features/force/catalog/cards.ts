// A power or maneuver in words, for its card, the builder and its rule page.
import type { ReadCtx } from '../../../core'
import { signed } from '../../../rules/words'
import { targetText } from '../../cast/modifiers'
import { durationText } from './durations'
import type { Listing } from './listings'
import { ACTIONS, type Part, partsOf } from './parts'
import { partText } from './partWording'
import { POWER_DEFENSES, type PowerTier, TARGETS } from './works'

/** Where the catalog names no action, a brief power rides on another one. */
export const actionOf = ({ works, duration }: Listing) => works.action ?? (duration === 'brief' ? 'swift' : 'standard')

export const isReaction = ({ descriptors, works }: Listing): boolean =>
  descriptors.includes('reaction') && !works.action

export function targetsOf({ works, descriptors }: Listing) {
  const onUser = descriptors.includes('self-enhancing') && !descriptors.includes('other-enhancing')
  return works.targets ?? (onUser ? 'self' : 'one')
}

/** `Standard · one target, 6 squares · against Reflex`. */
function summaryOf(listing: Listing): string {
  const { range, defense, beats, halfOnMiss, keep } = listing.works
  return [
    isReaction(listing) ? 'Reaction' : ACTIONS[actionOf(listing)],
    [TARGETS[targetsOf(listing)].toLowerCase(), range].filter(Boolean).join(', '),
    defense && `${beats ? 'beats' : 'against'} ${POWER_DEFENSES[defense]}${halfOnMiss ? ', half on a miss' : ''}`,
    listing.duration !== 'instant' && durationText(listing.duration).toLowerCase(),
    keep && `kept with a ${ACTIONS[keep.action].toLowerCase()} action${keep.rerolls ? ' and a new check' : ''}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

const takesTiersBonus = ({ value, dice }: { value?: number; dice?: string }) => value === undefined && !dice

function tierLine(ctx: ReadCtx, { applies, works }: Listing, { bonus, text, parts = [] }: PowerTier): string {
  const scaled = bonus ? partsOf(works.parts ?? [], 'modifier').filter(takesTiersBonus) : []
  const own = [...scaled, ...parts].map((part) => partText(ctx, part, bonus))
  return [bonus && applies && `${signed(bonus)} to ${targetText(applies)}`, ...own, text].filter(Boolean).join('; ')
}

export function wordingOf(ctx: ReadCtx, listing: Listing) {
  const { works, tiers } = listing
  const texts = (parts: Part[] = []) => parts.map((part) => partText(ctx, part))
  const line = (parts?: Part[]) => texts(parts).join('; ')
  const unscaled = works.parts?.filter((part) => part.kind !== 'modifier' || !takesTiersBonus(part))
  const lines = [
    { when: 'Success', does: line(unscaled) },
    ...tiers.map((tier) => ({ when: `DC ${tier.dc}`, does: tierLine(ctx, listing, tier) || 'succeeds' })),
    ...(works.ways ?? []).map(({ name, parts }) => ({ when: name, does: line(parts) })),
  ]
  return {
    summary: summaryOf(listing),
    lines: lines.filter(({ does }) => does),
    options: {
      forcePoint: line(works.forcePoint),
      destinyPoint: line(works.destinyPoint),
      unleashed: [listing.unleashed, line(works.unleashed)].filter(Boolean).join('; '),
    },
    /** A text for each part, where `works` and `tiers` hold them. */
    parts: {
      parts: texts(works.parts),
      forcePoint: texts(works.forcePoint),
      destinyPoint: texts(works.destinyPoint),
      unleashed: texts(works.unleashed),
      tiers: tiers.map(({ parts }) => texts(parts)),
      ways: (works.ways ?? []).map(({ parts }) => texts(parts)),
    },
  }
}

export type Wording = ReturnType<typeof wordingOf>
