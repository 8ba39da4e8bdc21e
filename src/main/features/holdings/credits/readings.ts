import type { ReadCtx } from '../../../core'
import { FARTHEST_INSTANT } from '../../../rules/time'
import type { RowChange } from '../../../store'
import type { Reading } from '../../campaign/history'
import { balanceOf, holderName, holders } from './purse'

/** The balances, for the comparison that a correction shows. */
export function purseReadings(ctx: ReadCtx, changes: readonly RowChange[]): Reading[] {
  if (!changes.some(([table]) => table === 'payments')) return []
  return holders(ctx).map((holder) => ({
    key: `purse:${holder?.id ?? 'party'}`,
    of: holderName(holder),
    value: balanceOf(ctx, holder, FARTHEST_INSTANT),
    unit: 'credits',
    otherwise: 0,
  }))
}
