// How far a power reaches. Whoever keeps distance, such as a fight, holds it to that.
import { type Ctx, event } from '../../../core'
import type { Actor } from '../../cast/actors'
import type { Listing } from '../catalog'

/** Someone is about to use something that reaches only so many squares. */
export interface Reaching {
  user: Actor
  target: Actor
  name: string
  squares: number
}

export const reaching = event<Reaching>('reaching')

/** A range is free text, such as “6-square cone” or “touch”. Any other wording sets no limit. */
function squaresIn(range: string): number | undefined {
  const [, squares] = /(\d+)[ -]square/i.exec(range) ?? []
  if (squares) return Number(squares)
  return /^(touch|adjacent)$/i.test(range) ? 1 : undefined
}

export function reachFor(ctx: Ctx, user: Actor, { name, works }: Listing, target: Actor): void {
  const squares = squaresIn(works.range ?? '')
  if (squares !== undefined) ctx.announce(reaching, { user, target, name, squares })
}
