import { sortBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { looseness } from '../../campaign/orders'
import type { Actor } from './actor'
import { findActors } from './listing'

/** Whoever a name in an order could mean, the closest match first. */
export function livingNamed(ctx: ReadCtx, typed: string): Actor[] {
  const living = findActors(ctx, typed).filter(({ slain }) => !slain)
  return sortBy(living, [(actor) => looseness(typed, actor)])
}
