import { isEmptyObject, pickBy, sortBy } from 'es-toolkit'
import type { RowChange } from './tables'

/**
 * What a series of changes comes to: one change for each row that ends up different. New rows come first and
 * deletions last, so that in either direction no cascade takes a row that is about to move to another parent.
 */
export function netOf(changes: readonly RowChange[]): RowChange[] {
  const rows = new Map<string, RowChange>()
  for (const [table, id, before, after] of changes) {
    const key = `${table}:${id}`
    const [, , first, last] = rows.get(key) ?? [table, id, before, after]
    rows.set(key, [table, id, first && { ...before, ...first }, after && { ...last, ...after }])
  }
  const net = [...rows.values()].flatMap(([table, id, before, after]): RowChange[] => {
    if (!before || !after) return before || after ? [[table, id, before, after]] : []
    const differs = (_cell: unknown, column: string) => before[column] !== after[column]
    const changed = pickBy(after, differs) as typeof after
    return isEmptyObject(changed) ? [] : [[table, id, pickBy(before, differs) as typeof before, changed]]
  })
  return sortBy(net, [([, , before, after]) => (before ? (after ? 1 : 2) : 0)])
}
