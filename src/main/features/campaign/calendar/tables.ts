import { integer, sqliteTable } from 'drizzle-orm/sqlite-core'
import type { Calendar } from '../../../rules/calendar'
import { id, json } from '../../../store'

/** One row (T1). */
export const clock = sqliteTable('clock', { id: id(), now: integer().notNull() })

/** One row. */
export const calendar = sqliteTable('calendar', { id: id(), definition: json<Calendar>().notNull() })
