import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'
import { id } from '../../../store'

/** Only the prices that the GM has changed. */
export const prices = sqliteTable(
  'prices',
  { id: id(), key: text().notNull(), amount: integer().notNull() },
  (table) => [uniqueIndex('prices_key').on(table.key)],
)
