import type { Ctx, ReadCtx } from '../../../core'
import { REACTION_PENALTY } from '../../../rules/force'
import { type Line, lineIf } from '../../../rules/working'
import type { Actor } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { addEffect, effectRows, effectsOn } from '../../cast/effects'

const soFar = (ctx: ReadCtx, actor: Actor) => effectsOn(ctx, actor.id, 'reaction')[0]

/** F4: what the next Force reaction takes. */
export const nextReactionPenalty = (ctx: ReadCtx, actor: Actor): number =>
  (soFar(ctx, actor)?.value ?? 0) + (settingsOf(ctx).firstReactionPenalised ? REACTION_PENALTY : 0)

/** Counts a reaction, and returns the penalty that it takes. With F4 off, only Block and Deflect count. */
export function react(ctx: Ctx, actor: Actor, { blocking }: { blocking: boolean }): Line[] {
  if (!blocking && !settingsOf(ctx).sharedReactions) return []
  const lines = lineIf('Earlier reactions', nextReactionPenalty(ctx, actor), 'F4')
  const effect = soFar(ctx, actor)
  if (effect) effectRows.update(ctx, effect.id, { value: effect.value + REACTION_PENALTY })
  else {
    const lasts = { until: 'turnStart' } as const
    addEffect(ctx, actor.id, {
      label: 'Reaction penalty',
      applies: 'reaction',
      value: REACTION_PENALTY,
      rule: 'F4',
      lasts,
    })
  }
  return lines
}
