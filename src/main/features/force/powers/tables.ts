import { index, integer, sqliteTable, uniqueIndex } from 'drizzle-orm/sqlite-core'
import { id, tally } from '../../../store'
import { ownerId } from '../../cast/actors'
import { catalog } from '../catalog'

/** B8: one power or maneuver in someone's suite, with its copies. */
export const suiteCards = sqliteTable(
  'suite_cards',
  {
    id: id(),
    actorId: ownerId(),
    catalogId: integer()
      .notNull()
      .references(() => catalog.id, { onDelete: 'cascade' }),
    copies: integer().notNull(),
    spent: tally(),
    /** When a minute's rest will have restored it. Null if it is whole, or while its owner is in a fight. */
    restedAt: integer(),
  },
  (table) => [
    uniqueIndex('suite_cards_owner').on(table.actorId, table.catalogId),
    index('suite_cards_catalog').on(table.catalogId),
    index('suite_cards_rest').on(table.restedAt),
  ],
)
