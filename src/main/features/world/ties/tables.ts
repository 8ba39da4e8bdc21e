import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Ref } from '../../../core/story'
import { id, prose } from '../../../store'

export const TIE_KINDS = ['member', 'holding', 'relationship'] as const

/** Each row reads “`other` is `owner`’s member”, or holding, or brother. A secret one is a secret `tie:<id>`. */
export const ties = sqliteTable(
  'ties',
  {
    id: id(),
    kind: text().$type<(typeof TIE_KINDS)[number]>().notNull(),
    owner: text().$type<Ref>().notNull(),
    other: text().$type<Ref>().notNull(),
    /** What `other` is to `owner`, such as “enforcer”, “safe house” or “brother”. */
    role: prose(),
    since: integer().notNull(),
    /** Null while it lasts. */
    until: integer(),
  },
  (table) => [index('ties_owner').on(table.owner), index('ties_other').on(table.other)],
)
