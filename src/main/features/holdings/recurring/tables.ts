import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Repeat } from '../../../rules/repeats'
import { flag, id, json } from '../../../store'
import { otherSide, purseId } from '../credits'

/** Rent, wages and the like. */
export const recurringPayments = sqliteTable(
  'recurring_payments',
  {
    id: id(),
    purseId: purseId(),
    name: text().notNull(),
    amount: integer().notNull(),
    income: flag(),
    ...otherSide(),
    at: integer().notNull(),
    repeat: json<Repeat>().notNull(),
    until: integer(),
    /** The first turn that is not yet paid, so a clock that is set back pays none again. Null after the last. */
    dueAt: integer(),
  },
  (table) => [index('recurring_payments_purse').on(table.purseId), index('recurring_payments_due').on(table.dueAt)],
)
