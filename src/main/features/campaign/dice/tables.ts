import { sqliteTable } from 'drizzle-orm/sqlite-core'
import type seedrandom from 'seedrandom'
import { id, json } from '../../../store'

/** One row: the generator's state, saved with each roll, so that a rollback or an undo rewinds it. */
export const diceState = sqliteTable('dice_state', { id: id(), state: json<seedrandom.State.Alea>().notNull() })
