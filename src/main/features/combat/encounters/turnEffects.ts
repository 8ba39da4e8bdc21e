// Effects that count turns, and those that last the encounter.
import { eq } from 'drizzle-orm'
import { type Ctx, say } from '../../../core'
import { ROUND } from '../../../rules/time'
import { param, prepared } from '../../../store'
import { type Actor, who } from '../../cast/actors'
import { nowOf } from '../../campaign/calendar'
import { effectRows, effects, effectsOn, expire, removeEffects } from '../../cast/effects'
import { lapsed } from './story'

const counting = prepared((db) =>
  db
    .select()
    .from(effects)
    .where(eq(effects.turnOf, param('id'))),
)

export function countTurn(ctx: Ctx, { id }: Actor, edge: 'start' | 'end'): void {
  for (const effect of counting(ctx.db).all({ id })) {
    if (effect.turnEdge !== edge) continue
    const turnsLeft = (effect.turnsLeft ?? 1) - 1
    if (turnsLeft > 0) effectRows.update(ctx, effect.id, { turnsLeft })
    else expire(ctx, effect)
  }
}

/** What was to last an hour, for want of an encounter, now lasts this one. */
export function holdEffects(ctx: Ctx, actor: Actor): void {
  for (const { id, endsWithEncounter } of effectsOn(ctx, actor.id))
    if (endsWithEncounter) effectRows.update(ctx, id, { endsAt: null })
}

/** Encounter effects lapse, and those that counted turns go on by the clock. */
export function releaseEffects(ctx: Ctx, actor: Actor): void {
  const over = effectsOn(ctx, actor.id).filter(({ endsWithEncounter }) => endsWithEncounter)
  removeEffects(ctx, over)
  if (over.length) lapsed(ctx, { who: who(actor), what: over.map(({ label }) => say`${label}`) })
  for (const { id, turnsLeft } of counting(ctx.db).all({ id: actor.id })) {
    effectRows.update(ctx, id, {
      turnOf: null,
      turnEdge: null,
      turnsLeft: null,
      endsAt: nowOf(ctx) + (turnsLeft ?? 1) * ROUND,
    })
  }
}
