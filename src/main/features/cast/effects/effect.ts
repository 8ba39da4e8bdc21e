import { eq, inArray, lte } from 'drizzle-orm'
import { type Ctx, event, type Named, type ReadCtx, say, survey } from '../../../core'
import { HOUR, type Instant, ROUND, spanText } from '../../../rules/time'
import { count } from '../../../rules/words'
import type { Line } from '../../../rules/working'
import { param, prepared, records } from '../../../store'
import { type Actor, actorRows, who } from '../actors'
import { nowOf } from '../../campaign/calendar'
import type { Due } from '../../campaign/clock'
import { entry } from '../../campaign/log'
import { effects } from './tables'
import { targetText } from './targets'

export type Effect = typeof effects.$inferSelect

export const effectRows = records(effects, 'effect')

/** Turns are those of `of`, or else of whoever has the effect. */
export type Lasting =
  | { seconds: number }
  | { rounds: number; of?: number }
  /** So many of their turns are spent under it, each to its end. */
  | { turns: number }
  | { until: 'turnStart' | 'turnEnd'; of?: number }
  | { until: 'thisTurnEnds' | 'encounterEnd' | 'removed' }

export type EffectDraft = Pick<
  typeof effects.$inferInsert,
  'label' | 'applies' | 'value' | 'type' | 'rule' | 'aboutId' | 'once'
> & { lasts: Lasting; sequel?: EffectDraft }

/** The fight that someone is in, if any. */
export const fightOf = survey<number, { encounterId: number; theirTurn: boolean }>('fightOf')

export const inFight = (ctx: ReadCtx, actorId: number): boolean => ctx.gather(fightOf, actorId).length > 0

/** An effect has run its course. */
export const expired = event<Effect>('expired')

function ending(ctx: Ctx, actorId: number, lasts: Lasting): Partial<Effect> {
  const after = (seconds: number) => ({ endsAt: (ctx.telling.at ?? nowOf(ctx)) + seconds })
  if ('seconds' in lasts) return after(lasts.seconds)
  if ('until' in lasts && lasts.until === 'removed') return {}
  // With no encounter to end, an hour stands in for the scene.
  if ('until' in lasts && lasts.until === 'encounterEnd') {
    return { endsWithEncounter: true, ...(inFight(ctx, actorId) ? {} : after(HOUR)) }
  }
  const turnOf = ('of' in lasts && lasts.of) || actorId
  const [fight] = ctx.gather(fightOf, turnOf)
  if ('until' in lasts && lasts.until === 'thisTurnEnds') {
    return fight ? { turnOf, turnEdge: 'end', turnsLeft: 1 } : after(ROUND)
  }
  if ('turns' in lasts) {
    return fight
      ? { turnOf, turnEdge: 'end', turnsLeft: lasts.turns + (fight.theirTurn ? 1 : 0) }
      : after(lasts.turns * ROUND)
  }
  const toTurnEnd = 'until' in lasts && lasts.until === 'turnEnd'
  const turns = 'rounds' in lasts ? lasts.rounds : 1
  if (!fight) return after((turns + (toTurnEnd ? 1 : 0)) * ROUND)
  // The end of the turn in progress is not the end of their next one.
  return { turnOf, turnEdge: toTurnEnd ? 'end' : 'start', turnsLeft: turns + (toTurnEnd && fight.theirTurn ? 1 : 0) }
}

export const addEffect = (ctx: Ctx, actorId: number, { lasts, ...draft }: EffectDraft): number =>
  effectRows.add(ctx, { ...draft, actorId, ...ending(ctx, actorId, lasts) })

const byActor = prepared((db) =>
  db
    .select()
    .from(effects)
    .where(eq(effects.actorId, param('id'))),
)

export const effectsOn = (ctx: ReadCtx, id: number, ...applying: string[]): Effect[] =>
  byActor(ctx.db)
    .all({ id })
    .filter((effect) => !applying.length || applying.includes(effect.applies))

export function removeEffects(ctx: Ctx, gone: readonly Effect[]): void {
  for (const { id } of gone) effectRows.remove(ctx, id)
}

export const linesOf = (applying: readonly Effect[]): Line[] =>
  applying.map(({ label, value, type, rule }) => ({
    source: label,
    value,
    type: type ?? undefined,
    rule: rule ?? undefined,
  }))

export const effectEnded = entry<{ who: Named; label: string }>('effect.ended', {
  topic: 'upkeep',
  secret: true,
  text: ({ who, label }) => say`${label} ends for ${who}.`,
})

export function expire(ctx: Ctx, effect: Effect): void {
  const actor = effectRows.find(ctx, effect.id) && actorRows.find(ctx, effect.actorId)
  if (!actor) return
  effectRows.remove(ctx, effect.id)
  if (effect.sequel) addEffect(ctx, actor.id, effect.sequel as EffectDraft)
  else effectEnded(ctx, { who: who(actor), label: effect.label })
  ctx.announce(expired, effect)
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
      topic: 'effect',
      text: say`${effect.label} ends for ${who(actorRows.get(ctx, effect.actorId))}`,
      settle: (ctx) => expire(ctx, effect),
    }))

export function remainingText(ctx: ReadCtx, effect: Effect): string {
  if (effect.endsAt !== null) return spanText(effect.endsAt - nowOf(ctx), 2)
  if (effect.turnsLeft === null) return effect.endsWithEncounter ? 'this encounter' : 'until removed'
  if (effect.turnEdge !== 'end') return count(effect.turnsLeft, 'round')
  return effect.turnsLeft > 1 ? count(effect.turnsLeft, 'turn') : 'to end of turn'
}

export const effectViews = (ctx: ReadCtx, actor: Pick<Actor, 'id'>) =>
  // A link's perception is shown with the link.
  effectsOn(ctx, actor.id)
    .filter(({ applies }) => applies !== 'perception')
    .map((effect) => {
      const { id, label, applies, value, type, rule } = effect
      return {
        id,
        label,
        applies,
        target: applies === 'reaction' ? 'Force reactions' : targetText(applies),
        value,
        type,
        rule,
        remaining: remainingText(ctx, effect),
      }
    })

export type EffectView = ReturnType<typeof effectViews>[number]
