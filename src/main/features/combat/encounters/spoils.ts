// E17: whose gear a fight leaves on the field.
import type { ReadCtx } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { actorRows } from '../../cast/actors'
import { type Spoils, spoilsOf } from '../../holdings/gear'
import { type Combatant, type Encounter, orderOf } from './fight'

/** Nothing, unless they are a foe who has fallen. */
export function spoilsLeftBy(ctx: ReadCtx, { foe, actorId }: Pick<Combatant, 'foe' | 'actorId'>): Spoils | undefined {
  const actor = actorRows.find(ctx, actorId)
  return foe && actor && !actor.party && (actor.slain || actor.step === HELPLESS) ? spoilsOf(ctx, actor) : undefined
}

/** The fallen who were taken out of the order count too. A copy is deleted then, so the fight kept what it had. */
export function spoilsIn(ctx: ReadCtx, encounter: Encounter): Spoils[] {
  const order = orderOf(ctx, encounter)
  const gone = encounter.departed.filter(({ id, spoils }) => spoils && !order.some(({ actorId }) => actorId === id))
  return [
    ...order.map((combatant) => spoilsLeftBy(ctx, combatant)),
    ...gone.map(({ id, spoils }) => (actorRows.find(ctx, id) ? spoilsLeftBy(ctx, { foe: true, actorId: id }) : spoils)),
  ].filter((spoils) => spoils !== undefined)
}
