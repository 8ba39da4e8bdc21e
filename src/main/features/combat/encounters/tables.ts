import { index, integer, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'
import type { Scale } from '../../../rules/ranges'
import { flag, id, json, list, prose, tally } from '../../../store'
import { ownerId } from '../../cast/actors'
import type { Spoils } from '../../holdings/gear'

/** A foe, as XP sees them (X1). */
export interface Threat {
  /** What they had on them, if they had fallen when they left the fight. */
  spoils?: Spoils
  id: number
  name: string
  challenge: number
  /** The sheet gives the Challenge Level, which is otherwise worked out. */
  printed: boolean
  /** They did not stay hidden throughout. */
  met: boolean
}

export const encounters = sqliteTable(
  'encounters',
  {
    id: id(),
    name: text().notNull(),
    status: text().$type<'prepared' | 'running' | 'ended'>().notNull().default('prepared'),
    round: tally(),
    /** The combatant whose turn it is. */
    turnId: integer(),
    startedAt: integer(),
    /** When the present round began. It lags the clock while this fight catches up with a simultaneous one (T4). */
    roundAt: integer(),
    /** Null unless the GM keeps distance (O3). */
    scale: text().$type<Scale>(),
    /** Foes who left before the end. A copy's own row is gone by then. */
    departed: list<Threat>(),
  },
  (table) => [index('encounters_status').on(table.status), index('encounters_round').on(table.roundAt)],
)

/** The actions spent this turn: by the combatant (`own`), and at each station of a ship. */
export type Spent = Record<string, ('standard' | 'move' | 'swift')[]>

/** A hidden combatant is a secret `combatant:<id>`. */
export const combatants = sqliteTable(
  'combatants',
  {
    id: id(),
    encounterId: integer()
      .notNull()
      .references(() => encounters.id, { onDelete: 'cascade' }),
    actorId: ownerId(),
    foe: flag(),
    /** What the players know them as. */
    alias: prose(),
    initiative: integer(),
    /** The initiative modifier, which breaks ties. */
    modifier: tally(),
    /** The place in the order, lowest first. It is fractional, so that one can join without moving the rest. */
    place: real().notNull(),
    waiting: text().$type<'delaying' | 'ready'>(),
    /** What a readied action waits for. */
    trigger: prose(),
    spent: json<Spent>().notNull().default({}),
    /** Their turn had begun when someone stepped in ahead, so it resumes rather than begins again. */
    interrupted: flag(),
    /** Until their first turn, they are flat-footed. */
    hasActed: flag(),
    movedInRound: tally(),
    /** The last round in which they had their turn. It, and not their place, says whether they are still due one. */
    turnInRound: tally(),
    /** Those of an encounter with the same number share one turn. */
    squad: integer(),
    /** Squares along the line between the sides, where distance is kept. */
    position: integer(),
    /** How often each counted feat or talent has been used. */
    used: json<Record<string, number>>().notNull().default({}),
  },
  (table) => [
    uniqueIndex('combatants_actor').on(table.actorId, table.encounterId),
    index('combatants_order').on(table.encounterId, table.place),
  ],
)
