import { type ReadCtx, survey } from '../../../core'
import type { actors } from './tables'

type Shielded = typeof actors.$inferSelect

/** Answered once, by the feature that knows of modifiers, power and angle. */
export const shieldsToward = survey<{ target: Shielded; attacker?: Shielded }, number>('shieldsToward')

/** The one source of SR, for cards and for hits. With no attacker, it is what meets any that has no special place. */
export const shieldRating = (ctx: ReadCtx, target: Shielded, attacker?: Shielded): number =>
  ctx.gather(shieldsToward, { target, attacker })[0]!

/** The SR now, and at full strength. Both are null for someone with no shields at all. */
export function shieldsOf(ctx: ReadCtx, actor: Shielded): { sr: number | null; maxSr: number | null } {
  const sr = shieldRating(ctx, actor)
  const unworn = actor.srLost ? shieldRating(ctx, { ...actor, srLost: 0 }) : sr
  if (actor.sr === null && !unworn) return { sr: null, maxSr: null }
  return { sr, maxSr: Math.max(actor.sr ?? 0, unworn) }
}
