// A squad is several combatants who share one initiative and one turn. They stand side by side in the order.
import type { Ctx, ReadCtx } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { type Actor, actorRows } from '../../cast/actors'
import { actTogether, type Combatant, combatantRows, orderOf, ownPlace } from './fight'

/** Everyone who shares a combatant's turn, themselves included, as they now stand. */
export const withSquad = (ctx: ReadCtx, combatant: Combatant): Combatant[] =>
  combatant.squad === null
    ? [combatantRows.get(ctx, combatant.id)]
    : orderOf(ctx, { id: combatant.encounterId }).filter((other) => actTogether(combatant, other))

/** Who carries on with a squad's turn when one of them goes. */
export const livingMateOf = (ctx: ReadCtx, combatant: Combatant): Combatant | undefined =>
  withSquad(ctx, combatant).find(({ id, actorId }) => id !== combatant.id && !actorRows.get(ctx, actorId).slain)

export function updateSquad(ctx: Ctx, combatant: Combatant, changes: Partial<Combatant>): void {
  for (const { id } of withSquad(ctx, combatant)) combatantRows.update(ctx, id, changes)
}

/** Someone, and those of their squad who are still able to act. */
export function squadOf(ctx: ReadCtx, actor: Actor): Actor[] {
  const combatant = ownPlace(ctx, actor.id)?.combatant
  if (!combatant) return [actor]
  return withSquad(ctx, combatant)
    .map(({ actorId }) => actorRows.get(ctx, actorId))
    .filter(({ id, slain, step }) => id === actor.id || (!slain && step < HELPLESS))
}

/** `Trooper`, of `Trooper 3`. */
export const unnumbered = (name: string): string => name.replace(/ \d+$/, '')
