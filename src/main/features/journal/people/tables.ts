import { sqliteTable } from 'drizzle-orm/sqlite-core'
import { prose } from '../../../store'
import { ownerId } from '../../cast/actors'

/** What the GM has said of a character as a person. One with no row here is read from its description. */
export const people = sqliteTable('people', { id: ownerId().primaryKey(), species: prose() })
