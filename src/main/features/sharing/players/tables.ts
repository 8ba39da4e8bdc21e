import { integer, sqliteTable } from 'drizzle-orm/sqlite-core'
import { id } from '../../../store'
import { notes } from '../../journal/notes'

/** The handout on the player screen: one row, or none. */
export const handouts = sqliteTable('handouts', {
  id: id(),
  noteId: integer()
    .notNull()
    .references(() => notes.id, { onDelete: 'cascade' }),
})
