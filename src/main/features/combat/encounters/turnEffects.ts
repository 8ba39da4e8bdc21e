// Effects that count turns or rounds, and those that last the encounter.
import { eq, lte } from 'drizzle-orm'
import { type Ctx } from '../../../core'
import { ROUND } from '../../../rules/time'
import { param, prepared } from '../../../store'
import { type Actor, who } from '../../cast/actors'
import { nowOf } from '../../campaign/calendar'
import { effectRows, effects, effectsOn, endEffects, expire, fightOf, nameOf, roundsLeft } from '../../cast/effects'
import { lapsed } from './story'
import { type Encounter } from './fight'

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

/** What was to end as someone's turn starts does so when they take a delayed one. That turn has been counted already. */
export function startDelayedTurn(ctx: Ctx, { id }: Actor): void {
  for (const effect of counting(ctx.db).all({ id }))
    if (effect.turnEdge === 'start' && effect.turnsLeft === 1) expire(ctx, effect)
}

const inLastRound = prepared((db) =>
  db
    .select()
    .from(effects)
    .where(lte(effects.endsInRound, param('round'))),
)

/** O15: ends what has had its rounds, now that the fight has come to a new count, or to the end of a round. */
export function countRounds(ctx: Ctx, { id, round }: Encounter, reached: 'count' | 'roundEnd'): void {
  for (const effect of inLastRound(ctx.db).all({ round })) {
    const [fight] = ctx.gather(fightOf, effect.actorId)
    if (fight && fight.encounterId !== id) continue
    if (!fight || reached === 'roundEnd' || !roundsLeft(effect, fight)) expire(ctx, effect)
  }
}

/** Whoever is about to leave a fight takes their rounds with them, to run out by the clock. */
export function releaseRounds(ctx: Ctx, actor: Actor): void {
  const [fight] = ctx.gather(fightOf, actor.id)
  for (const effect of effectsOn(ctx, actor)) {
    if (effect.endsInRound === null) continue
    const rounds = Math.max(1, fight ? roundsLeft(effect, fight) : 0)
    effectRows.update(ctx, effect.id, {
      endsInRound: null,
      endsOnCount: null,
      endsAt: nowOf(ctx, actor) + rounds * ROUND,
    })
  }
}

/** What was to last an hour, for want of an encounter, now lasts this one. */
export function holdEffects(ctx: Ctx, actor: Actor): void {
  for (const { id, endsWithEncounter } of effectsOn(ctx, actor))
    if (endsWithEncounter) effectRows.update(ctx, id, { endsAt: null })
}

/** Encounter effects lapse, and those that counted turns go on by the clock. */
export function releaseEffects(ctx: Ctx, actor: Actor): void {
  const over = effectsOn(ctx, actor).filter(({ endsWithEncounter }) => endsWithEncounter)
  endEffects(ctx, over)
  if (over.length) lapsed(ctx, { who: who(actor), what: over.map((effect) => nameOf(ctx, effect)) })
  for (const { id, turnsLeft } of counting(ctx.db).all({ id: actor.id })) {
    effectRows.update(ctx, id, {
      turnOf: null,
      turnEdge: null,
      turnsLeft: null,
      endsAt: nowOf(ctx, actor) + (turnsLeft ?? 1) * ROUND,
    })
  }
}
