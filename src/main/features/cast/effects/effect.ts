// The stored rows of every state.
import { eq } from 'drizzle-orm'
import type { Ctx, ReadCtx } from '../../../core'
import { param, prepared, records } from '../../../store'
import { actorRows } from '../actors'
import { type HeldModifier, wearShields } from '../modifiers'
import { effects } from './tables'

export type Effect = typeof effects.$inferSelect

export const effectRows = records(effects, 'effect')

const byActor = prepared((db) =>
  db
    .select()
    .from(effects)
    .where(eq(effects.actorId, param('id'))),
)

export const effectsOn = (ctx: ReadCtx, { id }: { id: number }): Effect[] => byActor(ctx.db).all({ id })

/** Ends effects early, so that nothing follows from them. */
export function endEffects(ctx: Ctx, ending: readonly Pick<Effect, 'id' | 'actorId'>[]): void {
  for (const { id, actorId } of ending) {
    effectRows.remove(ctx, id)
    // The wear on a bonus to SR goes with the bonus.
    const actor = actorRows.get(ctx, actorId)
    if (actor.srLost > (actor.sr ?? 0)) wearShields(ctx, actor, 0)
  }
}

/** After a roll, ends the effects that were good for that one alone. */
export function spendModifiers(ctx: Ctx, used: readonly HeldModifier[]): void {
  for (const { once, effectId } of used) if (once && effectId) effectRows.remove(ctx, effectId)
}

/** A bonus to one weapon stays with it under its new name. */
export function keepWeaponBonuses(
  ctx: Ctx,
  { actorId, from, to }: { actorId: number; from: string; to: string },
): void {
  for (const { id, modifier } of effectsOn(ctx, { id: actorId })) {
    if (!modifier?.when?.weapon || `weapon:${modifier.when.weapon}` !== from) continue
    const when = { ...modifier.when, weapon: to.slice('weapon:'.length) }
    effectRows.update(ctx, id, { modifier: { ...modifier, when } })
  }
}
