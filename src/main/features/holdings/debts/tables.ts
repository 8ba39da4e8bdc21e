import { index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, id, prose } from '../../../store'
import { otherSide, purseId } from '../credits'

export const DIRECTIONS = ['owes', 'isOwed'] as const

/** What is owed is never stored. It follows from these terms, the date, and the repayments in the ledger. */
export const debts = sqliteTable(
  'debts',
  {
    id: id(),
    purseId: purseId(),
    /** Whether the purse's holder owes the other side, or is owed by them. */
    direction: text().$type<(typeof DIRECTIONS)[number]>().notNull(),
    ...otherSide(),
    reason: prose(),
    principal: integer().notNull(),
    since: integer().notNull(),
    percent: real().notNull().default(0),
    /** A month in seconds, as the calendar had it then, so that a change of calendar alters no past interest. */
    month: integer().notNull(),
    dueAt: integer(),
    /** The due date, until the log has told of it. */
    remindAt: integer(),
    closedAt: integer(),
    forgiven: flag(),
  },
  (table) => [
    index('debts_purse').on(table.purseId),
    index('debts_other').on(table.otherRef),
    index('debts_closed').on(table.closedAt),
    index('debts_reminder').on(table.remindAt),
  ],
)
