import type { ReadCtx } from '../../../core'
import type { Actor } from '../../cast/actors'
import { isEnhancing } from './invoke'
import { suiteOf } from './suite'

export const suiteView = (ctx: ReadCtx, actor: Actor) =>
  suiteOf(ctx, actor).map(({ copies, spent, listing }) => ({
    ...listing,
    copies,
    spent,
    enhancing: isEnhancing(listing),
  }))

export type PowerCard = ReturnType<typeof suiteView>[number]
