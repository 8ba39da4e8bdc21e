import { index, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'
import { id } from '../../../store'
import { ownerId } from '../actors'

/** A gunner's station is named for its weapon. */
export type Station = 'pilot' | 'sensors' | 'shields' | 'engineer' | `weapon:${string}`

/** The stations that a character fills. Unnamed crew fill the rest. */
export const postings = sqliteTable(
  'postings',
  { id: id(), shipId: ownerId(), station: text().$type<Station>().notNull(), actorId: ownerId() },
  (table) => [
    uniqueIndex('postings_station').on(table.shipId, table.station),
    index('postings_actor').on(table.actorId),
  ],
)
