import { type Ctx, event, type Named, survey } from '../../../core'
import type { Attack } from '../../../rules/attacks'
import { HELPLESS } from '../../../rules/harm'
import { restrict } from '../../campaign/log'
import type { Actor } from '../actors'
import { markedBy } from '../modifiers'

export type ActionCost = 'free' | 'swift' | 'move' | 'standard' | 'full'

/** Someone takes an action. It costs something only in a fight. A ship's unnamed crew act from a `station`. */
export const acting = event<{ actor: Actor; cost: ActionCost; station?: string }>('acting')

/** An attack has been rolled against someone. */
export const attacked = event<{ attacker: Actor; target: Actor }>('attacked')

/** A weapon has been fired, thrown or swung, using up so many shots. */
export const weaponUsed = event<{ actor: Actor; weapon: Attack; shots: number }>('weaponUsed')

/** The records that a weapon stands for, such as an item. An attack is as secret as they are. */
export const weaponSources = survey<{ actor: Actor; weapon: Attack }, Named>('weaponSources')

export function takeAction(ctx: Ctx, actor: Actor, cost: ActionCost): void {
  // At the bottom of the track, each command has B1's own question.
  const hindrance = cost !== 'free' && actor.step < HELPLESS && markedBy(ctx, actor, 'noActions')
  if (hindrance) restrict(ctx, 'N7', actor.id, `${actor.name} cannot act (${hindrance}).`, { skippable: true })
  ctx.announce(acting, { actor, cost })
}

export function takeSwifts(ctx: Ctx, actor: Actor, swifts: number): void {
  for (let taken = 0; taken < swifts; taken++) takeAction(ctx, actor, 'swift')
}
