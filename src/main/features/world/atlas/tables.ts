import { index, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Region } from '../../../rules/regions'
import { flag, id, list, prose } from '../../../store'

/** How well a system's place is known: given as a point, sketched in its square or ring, or guessed from a lane. */
export const PLACINGS = ['exact', 'rough', 'guessed'] as const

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
    placing: text().$type<(typeof PLACINGS)[number]>().notNull().default('exact'),
    /** Shelved: left off the map and out of pickers. That is not secrecy. */
    hidden: flag(),
    /** No system, but the point where a ship dropped out (A9). */
    deepSpace: flag(),
    /** Gone from the atlas. The row stays, as a point in deep space, for the past trips that began or ended there. */
    deleted: flag(),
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

/** The region that the GM said another name counts as, such as Hutt Space. The name is folded. */
export const regionNames = sqliteTable('region_names', {
  id: id(),
  name: text().notNull(),
  region: text().$type<Region>().notNull(),
})
