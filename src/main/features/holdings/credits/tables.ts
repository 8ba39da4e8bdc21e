import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'
import type { Ref } from '../../../core'
import { id, prose } from '../../../store'
import { actors } from '../../cast/actors'

/** A purse has a row from its first use. Its balance is never stored: it is the sum of its payments. */
export const purses = sqliteTable(
  'purses',
  {
    id: id(),
    /** Null for the party's own. */
    holderId: integer().references(() => actors.id, { onDelete: 'cascade' }),
  },
  (table) => [uniqueIndex('purses_holder').on(table.holderId)],
)

/** The columns for whoever is on the other side: any record, which this outlives, or only a name. */
export const otherSide = () => ({ otherRef: text().$type<Ref>(), otherName: prose() })

/** A column for rows that go when their purse does. */
export const purseId = () =>
  integer()
    .notNull()
    .references(() => purses.id, { onDelete: 'cascade' })

/** The ledger. A transfer is one row with a purse at each end, so its two halves cannot disagree. */
export const payments = sqliteTable(
  'payments',
  {
    id: id(),
    at: integer().notNull(),
    /** Above zero. */
    amount: integer().notNull(),
    fromId: integer().references(() => purses.id),
    toId: integer().references(() => purses.id),
    ...otherSide(),
    reason: prose(),
    /** What it pays, such as `debt:4` or `session:12`. */
    origin: text(),
  },
  (table) => [
    index('payments_from').on(table.fromId, table.at, table.amount),
    index('payments_to').on(table.toId, table.at, table.amount),
    index('payments_date').on(table.at),
    index('payments_origin').on(table.origin, table.at),
  ],
)
