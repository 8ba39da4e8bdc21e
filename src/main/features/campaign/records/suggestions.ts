import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { ReadCtx } from '../../../core'
import type { NameSearch } from './nameSearch'

type NamedTable = SQLiteTable & Record<'id' | 'name' | 'sortName', SQLiteColumn>

/** Finds a table's rows by the letters typed, as `@` does. */
export const suggestFrom =
  (table: NamedTable) =>
  ({ db }: ReadCtx, search: NameSearch) =>
    db
      .select({ id: table.id, name: table.name })
      .from(table)
      .where(search.where(table.sortName))
      .orderBy(search.order(table.sortName))
      .limit(search.limit)
      .all() as { id: number; name: string }[]
