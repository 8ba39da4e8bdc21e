import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, id, json, tally } from '../../../store'
import { actors, ownerId } from '../actors'

/** Everything that lasts a while: bonuses, penalties, and states with no number. */
export const effects = sqliteTable(
  'effects',
  {
    id: id(),
    actorId: ownerId(),
    label: text().notNull(),
    /** What it adds to: `attack`, `checks`, `skill:Pilot`, a defense, `saves` or `defenses`. Or the name of a state. */
    applies: text().notNull(),
    value: tally(),
    /** Bonuses of one type do not stack. */
    type: text(),
    rule: text(),
    /** What a state concerns, such as a Bond or an attacker, by id. */
    aboutId: integer(),
    /** Spent by the first roll that it enters. */
    once: flag(),
    endsAt: integer(),
    /** In a fight it counts this combatant's turns instead, and ends at the start or the end of the last. */
    turnOf: integer().references(() => actors.id, { onDelete: 'set null' }),
    turnEdge: text().$type<'start' | 'end'>(),
    turnsLeft: integer(),
    endsWithEncounter: flag(),
    /** An effect that begins when this one ends, as a shared power does at the partner's turn (C6). */
    sequel: json<object>(),
  },
  (table) => [
    index('effects_actor').on(table.actorId),
    index('effects_end').on(table.endsAt),
    index('effects_turn').on(table.turnOf),
  ],
)
