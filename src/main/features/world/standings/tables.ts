import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Ref } from '../../../core/story'
import type { Attitude } from '../../../rules/attitudes'
import { id, prose } from '../../../store'

/** Each change in how a person or a faction regards the party. A secret one is a secret `standing:<id>`. */
export const standings = sqliteTable(
  'standings',
  {
    id: id(),
    about: text().$type<Ref>().notNull(),
    at: integer().notNull(),
    attitude: text().$type<Attitude>().notNull(),
    reason: prose(),
  },
  (table) => [index('standings_about').on(table.about, table.at)],
)
