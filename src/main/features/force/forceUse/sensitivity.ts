import type { Ctx, ReadCtx } from '../../../core'
import type { RuleId } from '../../../rules/ruleIds'
import { USE_THE_FORCE } from '../../../rules/skills'
import { includesName } from '../../../rules/words'
import type { Actor } from '../../cast/actors'
import { characterRows } from '../../cast/characters'
import { skillOf } from '../../cast/checks'
import { restrict } from '../../campaign/log'
import { bondsOf } from '../bonds'
import { suiteOf } from '../powers'

/** Many sheets list no feats, so whatever needs Force Sensitivity counts as a sign of it. */
export function isForceSensitive(ctx: ReadCtx, actor: Actor): boolean {
  if (actor.nature === 'droid') return false
  const { trained, printed } = skillOf(actor, USE_THE_FORCE)
  return (
    includesName(actor.feats, 'Force Sensitivity') ||
    trained ||
    printed !== null ||
    characterRows.get(ctx, actor.id).spheres.length > 0 ||
    suiteOf(ctx, actor, 'power').length > 0 ||
    bondsOf(ctx, actor).length > 0
  )
}

export function needSensitivity(ctx: Ctx, actor: Actor, rule: RuleId): Actor {
  // A script that spends a point on emulation or prowess means it. A passive vision is free, so that always asks.
  if (!isForceSensitive(ctx, actor))
    restrict(ctx, rule, `sensitive:${actor.id}`, `${actor.name} is not Force-sensitive.`, { skippable: rule !== 'P1' })
  return actor
}
