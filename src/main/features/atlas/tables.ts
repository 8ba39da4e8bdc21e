import { index, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Region } from '../../rules/regions'
import { flag, id, list, prose } from '../../store'

export const systems = sqliteTable(
  'systems',
  {
    id: id(),
    name: text().notNull(),
    sortName: text().notNull(),
    region: text().$type<Region>().notNull(),
    sector: prose(),
    x: real().notNull(),
    y: real().notNull(),
    /** Left off the map and out of pickers. */
    hidden: flag(),
    /** No system, but the point where a ship dropped out (A9). */
    deepSpace: flag(),
  },
  (table) => [index('systems_name').on(table.sortName), index('systems_place').on(table.x, table.y)],
)

export const lanes = sqliteTable('lanes', {
  id: id(),
  name: text().notNull(),
  /** In order along the lane. */
  systemIds: list<number>(),
  hidden: flag(),
})
