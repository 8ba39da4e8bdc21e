// From a rolled check to all that comes of it, in the order that the table would go by.
import { type Ctx, event, skippably } from '../../../core'
import { type Actor, who } from '../../cast/actors'
import { hasPart, type Listing, partsOf } from '../catalog'
import { offerAnswer } from './answers'
import { bestow } from './bestowing'
import { contest, isHostile } from './contest'
import { dealDamage, hurl, moveDown, push, stillStanding } from './harming'
import { bolster, mend } from './healing'
import { brought } from './story'
import type { Casting, Verdict } from './use'

/** A power has taken hold of someone. */
export const invoked = event<{ actor: Actor; listing: Listing; target: Actor }>('invoked')

/** On whom the power falls, once each target has had their defense and their reaction. */
export function verdictsOn(ctx: Ctx, casting: Casting, targets: Actor[]): Verdict[] {
  if (!casting.reached) return []
  const verdicts = targets.flatMap((target) => contest(ctx, casting, target))
  return isHostile(casting.listing) ? verdicts.flatMap((verdict) => offerAnswer(ctx, casting, verdict)) : verdicts
}

export interface Outcome {
  /** Those whom it holds. */
  heldIds: number[]
  /** The effects that end with it. */
  effectIds: number[]
  /** W2: there is something to keep up. */
  goesOn: boolean
}

export function applyParts(ctx: Ctx, casting: Casting, targets: Actor[], verdicts: Verdict[]): Outcome {
  const { listing, user, parts, reached } = casting
  const hits = dealDamage(ctx, casting, verdicts).filter(({ hit }) => hit)
  moveDown(ctx, casting, hits)
  push(ctx, casting, hits)
  // With nobody named, it is a mere thing that is lifted.
  const holds = hits.length > 0 || (reached && !targets.length && hasPart(parts, 'lift'))
  const hurled = holds && hurl(ctx, casting, hits)
  mend(ctx, casting, hits)
  bolster(ctx, casting, hits)
  const held = stillStanding(ctx, hits)
  const effectIds = held.flatMap((verdict) => bestow(ctx, casting, verdict))

  const what = partsOf(parts, 'note')
    .map(({ text }) => text.replace(/\.$/, ''))
    .join('; ')
  for (const { target } of hits) {
    if (what) brought(ctx, { name: listing.name, target: who(target), what })
    ctx.announce(invoked, { actor: user, listing, target })
  }
  const heldIds = held.map(({ target }) => target.id).filter((id) => targets.some((target) => target.id === id))
  return { heldIds, effectIds, goesOn: holds && !hurled && (heldIds.length > 0 || !targets.length) }
}

/** C6: gives someone else the good of a power that has been rolled. */
export function extendTo(ctx: Ctx, casting: Casting, target: Actor): void {
  skippably(ctx, () => {
    const hits = contest(ctx, { ...casting, use: { ...casting.use, willing: true } }, target)
    mend(ctx, casting, hits)
    bolster(ctx, casting, hits)
    for (const verdict of stillStanding(ctx, hits)) bestow(ctx, casting, verdict, 'C6')
  })
}
