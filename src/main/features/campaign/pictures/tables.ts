import { blob, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** Rows never change, and stay outside undo; records refer to them by hash. */
export const pictures = sqliteTable('pictures', {
  hash: text().primaryKey(),
  bytes: blob({ mode: 'buffer' }).notNull(),
})
