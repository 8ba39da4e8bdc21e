import { index, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { id, prose } from '../../../store'

export const FACTIONS_SLOT = 21

/** Its members and holdings are ties, and its long text is in the notes on it. */
export const factions = sqliteTable(
  'factions',
  {
    id: id(),
    name: text().notNull(),
    /** The name without case, accents or apostrophes, for sorting and finding. */
    sortName: text().notNull(),
    /** One line, such as “Spice runners out of Nar Shaddaa”. */
    description: prose(),
  },
  (table) => [index('factions_name').on(table.sortName)],
)
