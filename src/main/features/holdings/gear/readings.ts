import type { ReadCtx } from '../../../core'
import type { RowChange } from '../../../store'
import type { Reading } from '../../campaign/history'
import { itemRows } from './item'
import { keeperName, keeperOf } from './keeper'

/** The counts that changed, for the comparison that a correction shows. */
export function gearReadings(ctx: ReadCtx, changes: readonly RowChange[]): Reading[] {
  const ids = new Set(changes.flatMap(([table, id]) => (table === 'items' ? id : [])))
  return [...ids].flatMap((id) => {
    const item = itemRows.find(ctx, id)
    if (!item) return []
    const keeper = keeperOf(ctx, item)
    const key = `item:${id}:${keeper?.ref ?? 'party'}`
    return { key, of: keeperName(keeper), value: item.count, unit: `× ${item.name}`, otherwise: 0 }
  })
}
