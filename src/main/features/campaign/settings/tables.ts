import { sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { id, json } from '../../../store'
import type { Settings } from './settings'

/** One row. It keeps only the settings that the GM has changed. */
export const campaign = sqliteTable('campaign', {
  id: id(),
  name: text().notNull(),
  settings: json<Partial<Settings>>().notNull(),
})
