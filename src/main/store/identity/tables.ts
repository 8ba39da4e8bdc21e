import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { json } from '../tables'

/** One row. */
export const identity = sqliteTable('identity', {
  id: integer().primaryKey(),
  /** Random, and new with each commit, so that no two states of a file look alike on the disk. */
  stamp: integer().notNull(),
  /** Rises with each command, undo and redo, so the higher of two copies is the later. */
  revision: integer().notNull(),
  /** The same in every copy and backup of a campaign, whatever the file is called. */
  campaignId: text().notNull(),
  /** Where its backups have been put, latest first. */
  backupFolders: json<string[]>().notNull(),
})
