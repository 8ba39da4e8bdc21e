import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, id } from '../../../store'
import { sessions } from '../../campaign/log'

/** A loose end of the story. It stays open from one game session until another closes it. */
export const threads = sqliteTable(
  'threads',
  {
    id: id(),
    text: text().notNull(),
    secret: flag(true),
    openedIn: integer()
      .notNull()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    closedIn: integer().references(() => sessions.id, { onDelete: 'set null' }),
  },
  (table) => [index('threads_opened').on(table.openedIn), index('threads_closed').on(table.closedIn)],
)
