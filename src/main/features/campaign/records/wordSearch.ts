// The search indexes key each row by its id and its table's slot.
import { type SQL, sql } from 'drizzle-orm'
import { matchOf } from '../../../rules/searchWords'

export const SEARCH_SLOTS = 32

/** A subquery for the ids of a slot's rows whose name and text have all of these words. */
export const idsWithWords = (slot: number, words: string[]): SQL =>
  sql`(select rowid / ${sql.raw(String(SEARCH_SLOTS))} from text_index
    where text_index match ${matchOf(words)} and rowid % ${SEARCH_SLOTS} = ${slot})`
