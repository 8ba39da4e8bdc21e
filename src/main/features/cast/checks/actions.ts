import { type Ctx, event } from '../../../core'
import type { Actor } from '../actors'

export type ActionCost = 'free' | 'swift' | 'move' | 'standard' | 'full'

/** Someone takes an action. It costs something only in a fight. A ship's unnamed crew act from a `station`. */
export const acting = event<{ actor: Actor; cost: ActionCost; station?: string }>('acting')

/** An attack has been rolled against someone. */
export const attacked = event<{ attacker: Actor; target: Actor }>('attacked')

export const takeAction = (ctx: Ctx, actor: Actor, cost: ActionCost): void => ctx.announce(acting, { actor, cost })
