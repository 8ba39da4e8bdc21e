import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Region } from '../../../rules/regions'
import { id, json, prose } from '../../../store'
import { ownerId } from '../../cast/actors'

export type Covers =
  | { scope: 'galaxy' }
  | { scope: 'regions'; regions: Region[] }
  | { scope: 'lane'; laneId: number }
  | { scope: 'route'; fromId: number; toId: number }

/** A2. Older records of one coverage are kept, since a back-dated jump may need them. */
export const navData = sqliteTable(
  'nav_data',
  {
    id: id(),
    shipId: ownerId(),
    covers: json<Covers>().notNull(),
    /** The coverage in one spelling, the same for both ways along a route. */
    key: text().notNull(),
    datedAt: integer().notNull(),
    source: prose(),
  },
  (table) => [
    index('nav_data_ship').on(table.shipId, table.key),
    index('nav_data_held').on(table.shipId, table.datedAt),
    index('nav_data_date').on(table.datedAt),
  ],
)
