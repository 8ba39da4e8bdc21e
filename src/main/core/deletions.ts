// What a deletion tells the GM. It is made from the rows that went, so no cascade can go unmentioned.
import { listOf } from '../rules/words'
import type { RowChange, RowImage } from '../store/tables'
import { type ReadCtx, survey } from './context'

/** Deleted rows by table, with their columns as SQL names them. */
export type DeletedRows = Map<string, RowImage[]>

/** What the GM would call the things that these rows were. */
export const namesOfDeleted = survey<DeletedRows, string>('namesOfDeleted')

export const isDeletion = (procedure: string): boolean => /\.(delete|remove)/.test(procedure)

function deletedRowsIn(changes: readonly RowChange[]): DeletedRows {
  const deleted: DeletedRows = new Map()
  for (const [table, ofTable] of Map.groupBy(changes, ([table]) => table)) {
    const rows = ofTable.flatMap(([, , before, after]) => (before && !after ? [before] : []))
    if (rows.length) deleted.set(table, rows)
  }
  return deleted
}

/** `kept` are sentences about what the deletion spared. */
export function deletionMessage(ctx: ReadCtx, changes: readonly RowChange[], kept: string[] = []): string {
  const names = ctx.gather(namesOfDeleted, deletedRowsIn(changes))
  return [names.length ? `Deleted ${listOf(names)}.` : 'Deleted.', ...kept].join(' ')
}
