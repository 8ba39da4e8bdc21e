import { index, integer, sqliteTable } from 'drizzle-orm/sqlite-core'
import { flag, tally } from '../../store'
import { ownerId } from '../actors'

/** What a character has beyond the shared stat block. Daily pools keep when they were last drawn on. */
export const characters = sqliteTable(
  'characters',
  {
    id: ownerId().primaryKey(),
    /** Only heroic characters have Force Points of their own. */
    heroic: flag(true),
    dailySpent: tally(),
    dailySpentAt: integer(),
    stuntPoints: tally(),
    /** Drawn from the level's pool, where F1 is switched off. */
    levelSpent: tally(),
    /** When a Force Point last counted toward the round's limit. */
    roundSpentAt: integer(),
    destinyPoints: tally(),
    darkSide: tally(),
    restedAt: integer(),
    secondWindAt: integer(),
  },
  (table) => [index('characters_daily').on(table.dailySpentAt)],
)
