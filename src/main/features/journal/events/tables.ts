import { type AnySQLiteColumn, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Repeat } from '../../../rules/repeats'
import { id, json, prose } from '../../../store'

/** When an event is next due is derived from the clock, so one that the clock is set back past comes again. */
export const events = sqliteTable(
  'events',
  {
    id: id(),
    name: text().notNull(),
    /** For the GM alone, however public the event. */
    notes: prose(),
    at: integer().notNull(),
    repeat: json<Repeat>(),
    /** It does not come after this: `at` if it does not repeat, and null if it repeats for ever. */
    until: integer(),
    /** T7: the event that it slips with. */
    followsId: integer().references((): AnySQLiteColumn => events.id),
  },
  (table) => [index('events_until').on(table.until), index('events_follows').on(table.followsId)],
)
