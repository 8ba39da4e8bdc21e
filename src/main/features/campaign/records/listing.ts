import { and, count, inArray, or, type SQL } from 'drizzle-orm'
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import { input, type ReadCtx } from '../../../core'
import { queryWords } from '../../../rules/searchWords'
import { nameSearch } from './nameSearch'
import { idsWithWords } from './wordSearch'

export const listingInput = { search: input.line.default(''), ...input.page }

/** A page of a table's rows in order of name: those that have the words typed in their name or their indexed text. */
export function listByName<T extends SQLiteTable & Record<'id' | 'sortName', SQLiteColumn>>(
  { db }: ReadCtx,
  { table, slot, only }: { table: T; slot: number; only?: SQL },
  { search, offset, limit }: { search: string; offset: number; limit: number },
) {
  const words = queryWords(search)
  const inText = words.length ? inArray(table.id, idsWithWords(slot, words)) : undefined
  const where = and(only, search ? or(nameSearch(search, limit).where(table.sortName), inText) : undefined)
  const from: SQLiteTable = table
  return {
    total: db.select({ total: count() }).from(from).where(where).get()!.total,
    rows: db
      .select()
      .from(from)
      .where(where)
      .orderBy(table.sortName)
      .limit(limit)
      .offset(offset)
      .all() as T['$inferSelect'][],
  }
}
