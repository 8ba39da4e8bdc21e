import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, tally } from '../../../store'
import { ownerId } from '../../cast/actors'

export const BERTHS = ['docked', 'stored', 'free'] as const

export const USUAL_STORES = 60

/** What a ship has run up. A ship has a row once something is counted for it. */
export const shipUpkeep = sqliteTable(
  'ship_upkeep',
  {
    id: ownerId().primaryKey(),
    /** Its days are being counted: it is the party's, and a cost that goes by the day is switched on. */
    counting: flag(),
    /** Every midnight up to here is counted. It never moves back, so no day is paid twice. */
    countedTo: integer(),
    /** How many days its stores last when they are full. */
    storesDays: integer().notNull().default(USUAL_STORES),
    daysUsed: tally(),
    /** Since its last maintenance. */
    jumps: tally(),
    /** How it lies in port, until its next jump. */
    berth: text().$type<(typeof BERTHS)[number]>().notNull().default('docked'),
  },
  (table) => [index('ship_upkeep_counting').on(table.counting)],
)
