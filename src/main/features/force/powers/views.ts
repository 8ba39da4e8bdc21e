import type { ReadCtx } from '../../../core'
import type { Actor } from '../../cast/actors'
import { everyPart, hasPart, isReaction, type Listing, targetsOf, wordingOf } from '../catalog'
import { suiteOf } from './suite'
import { isEnhancing } from './using'

/** A power as a card shows it, with what its dialog has to ask. */
export function powerCardOf(ctx: ReadCtx, listing: Listing, { copies, spent } = { copies: 1, spent: 0 }) {
  const parts = everyPart(listing)
  const asks = {
    targets: targetsOf(listing),
    reaction: isReaction(listing),
    hurledAt: hasPart(parts, 'hurl'),
    neighbors: hasPart(parts, 'spreads'),
    hands: hasPart(parts, 'disarm'),
  }
  return { ...listing, copies, spent, enhancing: isEnhancing(listing), wording: wordingOf(ctx, listing), asks }
}

export const suiteView = (ctx: ReadCtx, actor: Actor) =>
  suiteOf(ctx, actor).map((card) => powerCardOf(ctx, card.listing, card))

export type PowerCard = ReturnType<typeof powerCardOf>
