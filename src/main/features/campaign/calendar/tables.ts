import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Calendar } from '../../../rules/calendar'
import { flag, id, json } from '../../../store'

/** The parts of a split party, each with its own now (T5). Empty while the party is together. */
export const groups = sqliteTable('groups', { id: id(), name: text().notNull(), now: integer().notNull() })

/** One row (T1). While the party is split, it shows the now of the group in play. */
export const clock = sqliteTable('clock', {
  id: id(),
  now: integer().notNull(),
  groupId: integer().references(() => groups.id),
  everSplit: flag(),
})

/** One row. */
export const calendar = sqliteTable('calendar', { id: id(), definition: json<Calendar>().notNull() })
