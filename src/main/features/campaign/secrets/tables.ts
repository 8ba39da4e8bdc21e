import { sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Ref } from '../../../core/story'
import { id } from '../../../store'

/** The records that players must not learn of. A row outlives its record, so deleting a secret does not tell it. */
export const secrets = sqliteTable('secrets', { id: id(), ref: text().$type<Ref>().notNull().unique() })
