// X3: what someone's XP stands at, and whether it has earned a level.
import type { ReadCtx } from '../../../core'
import { levelForXp, xpForLevel } from '../../../rules/levels'
import type { Actor } from '../actors'
import { characterRows } from './points'

/** Nobody has less than their level needs, however they came by that level. */
export const xpOf = (ctx: ReadCtx, { id, level }: Actor): number =>
  Math.max(characterRows.get(ctx, id).xp, xpForLevel(level))

export function experienceOf(ctx: ReadCtx, actor: Actor) {
  const xp = xpOf(ctx, actor)
  return {
    xp,
    levelAt: xpForLevel(actor.level),
    nextLevelAt: xpForLevel(actor.level + 1),
    levelDue: !actor.slain && levelForXp(xp) > actor.level,
  }
}

export type Experience = ReturnType<typeof experienceOf>
