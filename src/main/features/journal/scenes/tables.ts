import { sql } from 'drizzle-orm'
import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Named } from '../../../core/story'
import { flag, id, list, prose, tally } from '../../../store'
import { sessions } from '../../campaign/log'
import { encounters } from '../../combat/encounters'

export interface LootItem {
  name: string
  count: number
}

/** One part of a game session's run sheet. All of it is for the GM alone. */
export const scenes = sqliteTable(
  'scenes',
  {
    id: id(),
    /** Null while the campaign has no game session at all. The next one takes it up. */
    sessionId: integer().references(() => sessions.id),
    /** Its place on the run sheet, lowest first. */
    place: integer().notNull(),
    title: text().notNull(),
    /** Markdown. */
    text: prose(),
    /** Characters, ships, factions and places. Any that has been deleted since is passed over. */
    people: list<Named>(),
    /** Notes, likewise. */
    handouts: list<Named>(),
    encounterId: integer().references(() => encounters.id, { onDelete: 'set null' }),
    credits: tally(),
    items: list<LootItem>(),
    lootGiven: flag(),
    played: flag(),
    /** The number of the game session that first failed to reach it. */
    carriedFrom: integer(),
  },
  (table) => [
    index('scenes_session').on(table.sessionId, table.place),
    index('scenes_encounter').on(table.encounterId),
    index('scenes_waiting')
      .on(table.sessionId)
      .where(sql`played = 0`),
  ],
)
