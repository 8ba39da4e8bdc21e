import { sql } from 'drizzle-orm'
import type { Region } from '../../../rules/regions'
import type { Adjustment } from '../../../rules/working'
import { index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, id, list } from '../../../store'
import { actors, ownerId } from '../actors'
import { systems } from '../../world/atlas'
import { places } from '../../world/places'

/** A leg that is planned but not yet plotted, with what the GM chose for it. */
export interface CourseLeg {
  toId: number
  regions?: Region[]
  baseTime?: string | number
  dc?: Adjustment
}

export const DRIVE_STATES = ['working', 'damaged', 'rigged'] as const

/** The modifications that V1 speaks of. */
export const MODIFICATIONS = ['Combat thrusters', 'Heavy cargo pods', 'Docking clamps', 'Lifeboats'] as const

/** What a ship has beyond the shared stat block. */
export const ships = sqliteTable(
  'ships',
  {
    id: ownerId().primaryKey(),
    hyperdrive: real(),
    backup: real(),
    navicomputer: flag(),
    astromech: flag(),
    armor: integer(),
    /** Tuned to keep hostile fighters out (U1). */
    shieldsTuned: flag(true),
    trenches: flag(),
    /** It stops by itself when out of control (K1). */
    civilian: flag(),
    /** Null leaves what it can carry to the GM (V2). */
    hangarBays: integer(),
    /** How many crew it has. */
    complement: integer(),
    modifications: list<(typeof MODIFICATIONS)[number]>(),
    drive: text().$type<(typeof DRIVE_STATES)[number]>().notNull().default('working'),
    onBackup: flag(),
    backupDamaged: flag(),
    /** Null in hyperspace, in another ship's hangar, or nowhere yet. */
    systemId: integer().references(() => systems.id),
    /** The legs still ahead on a trip of several. */
    course: list<CourseLeg>(),
  },
  (table) => [
    index('ships_system').on(table.systemId),
    index('ships_course')
      .on(table.id)
      .where(sql`course <> '[]'`),
  ],
)

/** Where each ship has been: from `since`, at a system, in a hangar, or else in hyperspace. */
export const stays = sqliteTable(
  'stays',
  {
    id: id(),
    shipId: ownerId(),
    since: integer().notNull(),
    systemId: integer().references(() => systems.id),
    carrierId: integer().references(() => actors.id, { onDelete: 'set null' }),
    /** The trip that put it there. */
    tripId: integer(),
  },
  (table) => [
    index('stays_ship').on(table.shipId, table.since),
    index('stays_system').on(table.systemId),
    index('stays_carrier').on(table.carrierId),
  ],
)

/** Where each character has been: aboard a ship, at a system or a place, or with none of those, nobody knows where. */
export const sojourns = sqliteTable(
  'sojourns',
  {
    id: id(),
    actorId: ownerId(),
    since: integer().notNull(),
    /** Null on the last, which is where they are. */
    until: integer(),
    carrierId: integer().references(() => actors.id, { onDelete: 'set null' }),
    systemId: integer().references(() => systems.id),
    placeId: integer().references(() => places.id, { onDelete: 'set null' }),
    /** Set on a passenger, who is only on the way there. */
    arrivesAt: integer(),
  },
  (table) => [
    index('sojourns_actor').on(table.actorId, table.since),
    index('sojourns_carrier').on(table.carrierId, table.until),
    index('sojourns_system').on(table.systemId, table.until),
    index('sojourns_place').on(table.placeId, table.until),
    index('sojourns_due').on(table.until, table.arrivesAt),
  ],
)
