import { inArray, lte } from 'drizzle-orm'
import { type Ctx, type Named, type ReadCtx, say, type Sentence } from '../../../core'
import type { Instant } from '../../../rules/time'
import { param, prepared } from '../../../store'
import type { Due } from '../../campaign/clock'
import { entry } from '../../campaign/log'
import { actorRows, who } from '../actors'
import { type Effect, effectRows, endEffects } from './effect'
import { declarationOf, nameOf } from './state'
import { effects } from './tables'

// The label is a plain string in the lines of format 1.
export const effectEnded = entry<{ who: Named; label: Sentence | string }>('effect.ended', {
  topic: 'upkeep',
  secret: true,
  text: ({ who, label }) => say`${label} ends for ${who}.`,
})

/** An effect has run its course. */
export function expire(ctx: Ctx, { id }: Effect): void {
  // What expired just before it may have ended it.
  const effect = effectRows.find(ctx, id)
  if (!effect) return
  const declaration = declarationOf(effect)
  endEffects(ctx, [effect])
  const actor = actorRows.get(ctx, effect.actorId)
  if (!declaration.endsQuietly) effectEnded(ctx, { who: who(actor), label: nameOf(ctx, effect) })
  declaration.onExpiry?.(ctx, actor, effect)
}

const endingBy = prepared((db) => {
  const soonest = db
    .selectDistinct({ at: effects.endsAt })
    .from(effects)
    .where(lte(effects.endsAt, param('until')))
    .orderBy(effects.endsAt)
    .limit(param('limit'))
  return db.select().from(effects).where(inArray(effects.endsAt, soonest))
})

export const effectsDue = (ctx: ReadCtx, { until, limit }: { until: Instant; limit: number }): Due[] =>
  endingBy(ctx.db)
    .all({ until, limit })
    .map((effect) => ({
      at: effect.endsAt ?? until,
      for: actorRows.get(ctx, effect.actorId),
      topic: 'effect',
      text: say`${nameOf(ctx, effect)} ends for ${who(actorRows.get(ctx, effect.actorId))}`,
      settle: (ctx) => expire(ctx, effect),
    }))
