import { sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { id, json } from '../../../store'
import type { TraitKind, TraitParts } from './trait'

/** The GM's own traits, and their changes to those that come with Starlane. An untouched one has no row. */
export const traits = sqliteTable('traits', {
  id: id(),
  kind: text().$type<TraitKind>().notNull(),
  /** The key of the trait that it rewrites, if it is not the GM's own. */
  rewrites: text(),
  name: text().notNull(),
  /** Only the parts that the GM has set. */
  parts: json<Partial<Omit<TraitParts, 'name'>>>().notNull().default({}),
})
