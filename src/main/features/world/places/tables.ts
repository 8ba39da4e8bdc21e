import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { id, prose } from '../../../store'
import { systems } from '../atlas'

export const PLACES_SLOT = 20

/** A city, a cantina or a station: somewhere smaller than a system. Its long text is in the notes on it. */
export const places = sqliteTable(
  'places',
  {
    id: id(),
    name: text().notNull(),
    /** The name without case, accents or apostrophes, for sorting and finding. */
    sortName: text().notNull(),
    /** One line, such as “A cantina under the docks”. */
    description: prose(),
    /** Null until the GM says where it is, and once its system is deleted. */
    systemId: integer().references(() => systems.id, { onDelete: 'set null' }),
  },
  (table) => [index('places_name').on(table.sortName), index('places_system').on(table.systemId, table.sortName)],
)
