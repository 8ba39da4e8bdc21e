import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { RuleId } from '../../../rules/ruleIds'
import { flag, id, json } from '../../../store'
import { actors, ownerId } from '../actors'
import type { Modifier } from '../modifiers'

/** A point in a fight's order. The place parts those with the same initiative. */
export interface InitiativeCount {
  initiative: number | null
  place: number
}

/** An effect is someone's being in a state for a while. Features reach it through the state: see `state`. */
export const effects = sqliteTable(
  'effects',
  {
    id: id(),
    actorId: ownerId(),
    /** The state, which gives `data` its type and says what `aboutId` refers to. */
    kind: text().notNull(),
    data: json<object>().notNull().default({}),
    aboutId: integer(),
    label: text().notNull(),
    /** Cited to the GM. No code decides anything by it. */
    rule: text().$type<RuleId>(),
    /** A modifier settled as it began, by the GM or by a roll. Those that the state always gives are not stored. */
    modifier: json<Modifier>(),

    /** It ends by the clock, */
    endsAt: integer(),
    /** or at the start or the end of the last of so many turns of one combatant, */
    turnOf: integer().references(() => actors.id, { onDelete: 'set null' }),
    turnEdge: text().$type<'start' | 'end'>(),
    turnsLeft: integer(),
    /** or in this round of its holder's fight, just before this count (at the top of the round, with none), */
    endsInRound: integer(),
    endsOnCount: json<InitiativeCount>(),
    /** or with the encounter. */
    endsWithEncounter: flag(),
  },
  (table) => [
    index('effects_actor').on(table.actorId),
    index('effects_about').on(table.kind, table.aboutId),
    index('effects_end').on(table.endsAt),
    index('effects_turn').on(table.turnOf),
    index('effects_round').on(table.endsInRound),
  ],
)
