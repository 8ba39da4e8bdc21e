import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { id } from '../../../store'

/** How far the world's dated things have been settled by a split party, so that a second group does not repeat them. */
export const settled = sqliteTable('settled', { id: id(), key: text().notNull().unique(), until: integer().notNull() })
