// Shields wear down, and so does a bonus to them: `srLost` counts against both.
import type { Ctx, ReadCtx } from '../../../core'
import { work } from '../../../rules/working'
import { type Actor, actorRows, shieldRating } from '../actors'
import { linesOf, modifiersTo } from './modifier'

const bonusToShields = (ctx: ReadCtx, actor: Actor): number => work(linesOf(modifiersTo(ctx, 'sr', { actor }))).total

/** What is left in the shields, before power and angle have their say. */
export const shieldCharge = (ctx: ReadCtx, actor: Actor): number =>
  Math.max(0, (actor.sr ?? 0) + bonusToShields(ctx, actor) - actor.srLost)

/** The most that the shields can lose. A penalty hides points, and does not take them away. */
export const shieldCapacity = (ctx: ReadCtx, actor: Actor): number =>
  (actor.sr ?? 0) + Math.max(0, bonusToShields(ctx, actor))

/** Takes points from the shields, or gives them back if negative. Returns the actor as they now are. */
export function wearShields(ctx: Ctx, actor: Actor, points: number): Actor {
  const srLost = Math.max(0, Math.min(shieldCapacity(ctx, actor), actor.srLost + points))
  actorRows.update(ctx, actor.id, { srLost })
  return { ...actor, srLost }
}

/** The wear at which the card reads `rating`, or as near above it as power and angle allow. */
export function wearForRating(ctx: ReadCtx, actor: Actor, rating: number): number {
  const capacity = shieldCapacity(ctx, actor)
  const ratingAt = (srLost: number) => shieldRating(ctx, { ...actor, srLost })
  // Shields that cannot give that much just now are set for when they can.
  if (ratingAt(0) < rating || ratingAt(0) === 0) return Math.max(0, capacity - rating)
  let enough = 0
  let tooMuch = capacity + 1
  while (tooMuch - enough > 1) {
    const middle = Math.floor((enough + tooMuch) / 2)
    if (ratingAt(middle) >= rating) enough = middle
    else tooMuch = middle
  }
  return enough
}
