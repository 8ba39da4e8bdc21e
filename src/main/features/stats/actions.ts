import { type Ctx, event } from '../../core'
import type { Actor } from '../actors'

export type ActionCost = 'free' | 'swift' | 'move' | 'standard' | 'full'

/** Someone takes an action. It costs something only in a fight. */
export const acting = event<{ actor: Actor; cost: ActionCost }>('acting')

export const takeAction = (ctx: Ctx, actor: Actor, cost: ActionCost): void => ctx.announce(acting, { actor, cost })
