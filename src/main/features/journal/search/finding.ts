import { type SQL, sql } from 'drizzle-orm'
import { sortBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { excerpt, matchOf } from '../../../rules/searchWords'
import { folded } from '../../../rules/words'
import { momentsOf } from '../../campaign/calendar'
import { entryRows, gmReading } from '../../campaign/log'
import { findableAt, wholeTextOf } from './sources'

const OLDEST_NAMES = 6

const keysIn = (ctx: ReadCtx, index: string, match: string, order: SQL, limit: number): number[] => {
  const table = sql.identifier(index)
  const rows = ctx.db.all<{ rowid: number }>(
    sql`select rowid from ${table} where ${table} match ${match} order by ${order} limit ${limit}`,
  )
  return rows.map(({ rowid }) => rowid)
}

const NEWEST = sql`rowid desc`

export function findRecords(ctx: ReadCtx, words: string[], limit: number) {
  const match = matchOf(words)
  // Only the names are ranked: they are short, and ranking reads every match. The oldest are the party, as a rule.
  const named = [
    ...keysIn(ctx, 'name_index', match, sql`rank`, limit + 1),
    ...keysIn(ctx, 'name_index', match, sql`rowid`, OLDEST_NAMES),
  ]
  const mentioned = new Set(named).size < limit ? keysIn(ctx, 'text_index', match, NEWEST, limit) : []
  const found = [...new Set([...named, ...mentioned])].flatMap((key) => {
    const record = findableAt(ctx, key)
    return record ? { ...record, byName: named.includes(key) } : []
  })
  const typed = words.join(' ')
  const best = sortBy(found, [
    ({ byName, name, favoured }) => (byName ? (folded(name) === typed ? 0 : favoured ? 1 : 2) : 3),
  ])
  return best.slice(0, limit).map((record) => {
    const { name, what, target } = record
    return { name, what, target, excerpt: excerpt(wholeTextOf(ctx, record), words) }
  })
}

export function findLines(ctx: ReadCtx, words: string[], limit: number) {
  const moment = momentsOf(ctx)
  return keysIn(ctx, 'log_index', matchOf(words), NEWEST, limit).flatMap((id) => {
    const entry = entryRows.find(ctx, id)
    return entry
      ? { id, sessionId: entry.sessionId, day: moment(entry.at).day, text: gmReading(entry, moment).text }
      : []
  })
}
