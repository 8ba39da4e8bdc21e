// The named conditions that a power can bring, the GM's own among them.
import type { ReadCtx } from '../../../core'
import { findTrait, traitAt, traitsOfKind } from '../../cast/traits'

export const conditionChoices = (ctx: ReadCtx): Record<string, string> =>
  Object.fromEntries(traitsOfKind(ctx, 'condition').map(({ key, name }) => [key, name]))

export const conditionName = (ctx: ReadCtx, key: string): string => findTrait(ctx, key)?.name ?? 'A deleted condition'

export const needCondition = (ctx: ReadCtx, key: string): void => void traitAt(ctx, key, 'condition', 'condition')
