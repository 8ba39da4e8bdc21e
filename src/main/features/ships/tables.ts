import { index, integer, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { flag, id, list } from '../../store'
import { actors, ownerId } from '../actors'
import { systems } from '../atlas'

export const DRIVE_STATES = ['working', 'damaged', 'rigged'] as const

/** What a ship has beyond the shared stat block. */
export const ships = sqliteTable(
  'ships',
  {
    id: ownerId().primaryKey(),
    hyperdrive: real(),
    backup: real(),
    navicomputer: flag(),
    astromech: flag(),
    drive: text().$type<(typeof DRIVE_STATES)[number]>().notNull().default('working'),
    onBackup: flag(),
    /** Null in hyperspace, in another ship's hangar, or nowhere yet. */
    systemId: integer().references(() => systems.id),
    /** The stops still ahead on a trip of several legs. */
    course: list<number>(),
  },
  (table) => [index('ships_system').on(table.systemId)],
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
