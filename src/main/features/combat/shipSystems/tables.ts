import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'
import type { SystemKind } from '../../../rules/capitalShips'
import type { Size } from '../../../rules/sizes'
import type { PowerLevel } from '../../../rules/stations'
import { id, json, tally } from '../../../store'
import { ownerId } from '../../cast/actors'

export type SystemKey = SystemKind | `weapon:${string}`

/** A ship's system has a row once anything about it differs from the usual. */
export const shipSystems = sqliteTable(
  'ship_systems',
  {
    id: id(),
    shipId: ownerId(),
    key: text().$type<SystemKey>().notNull(),
    size: text().$type<Size>().notNull().default('Colossal'),
    /** Typed by the GM, for a weapon (U10). */
    maxHp: integer(),
    hpLost: tally(),
    /** Null leaves it to the rule: everything but the reactor. */
    reachable: integer({ mode: 'boolean' }),
    /** As the engineer has set it (S4). */
    power: text().$type<PowerLevel>().notNull().default('normal'),
    /** The system whose power boosts this one. */
    donor: text().$type<SystemKey>(),
    /** The steps that a jury-rig holds it up by (S5). */
    rigged: tally(),
    /** Who is on the bridge; null is whoever flies the ship from it. */
    crewIds: json<number[]>(),
  },
  (table) => [uniqueIndex('ship_systems_key').on(table.shipId, table.key)],
)
