import { index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Accident, Outcome } from '../../../rules/astrogation'
import type { Region } from '../../../rules/regions'
import type { Working } from '../../../rules/working'
import { id, json, list } from '../../../store'
import { actors, ownerId } from '../../cast/actors'
import { systems } from '../../world/atlas'

/** What the dice decided. All of it is secret, and it does nothing until its moment (A9). */
export interface Fate {
  dc: Working
  check: number
  margin: number
  outcome: Outcome
  accident?: Accident
  /** How much of the way the ship gets before it drops out. */
  share?: number
  hullDamage?: number
  /** Where the GM has already ruled that it comes out, off course. */
  strayedToId?: number
  /** What the GM invented. */
  whim?: string
}

const systemId = () => integer().references(() => systems.id)

/** One jump. A trip of several legs is one row a leg. */
export const trips = sqliteTable(
  'trips',
  {
    id: id(),
    shipId: ownerId(),
    fromId: systemId().notNull(),
    toId: systemId().notNull(),
    regions: list<Region>(),
    astrogatorId: integer().references(() => actors.id, { onDelete: 'set null' }),
    rating: real().notNull(),
    plottedAt: integer().notNull(),
    departsAt: integer().notNull(),
    /** What players expect, by base time alone. */
    expectedAt: integer().notNull(),
    endsAt: integer().notNull(),
    /** Null on a past trip that was entered without its rolls. */
    fate: json<Fate>(),
    status: text().$type<'plotting' | 'flying' | 'ended'>().notNull(),
    /** When it next needs settling; null once it has ended. */
    dueAt: integer(),
    endedInId: systemId(),
  },
  (table) => [
    index('trips_ship').on(table.shipId, table.departsAt),
    index('trips_due').on(table.dueAt),
    index('trips_end').on(table.endsAt),
    index('trips_astrogator').on(table.astrogatorId),
  ],
)
