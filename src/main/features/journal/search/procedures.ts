import { type SQL, sql } from 'drizzle-orm'
import { sortBy } from 'es-toolkit'
import { input, query, type ReadCtx } from '../../../core'
import { folded } from '../../../rules/words'
import { momentsOf } from '../../campaign/calendar'
import { entryRows, gmReading } from '../../campaign/log'
import { readOrders } from '../../campaign/orders'
import { rulesMatching } from '../rulebook'
import { findableAt } from './sources'
import { excerpt, matchOf, queryWords } from './words'

const RECORDS = { names: 12, texts: 6, shown: 10 }

const keysIn = (ctx: ReadCtx, index: string, match: string, order: SQL, limit: number): number[] => {
  const table = sql.identifier(index)
  const rows = ctx.db.all<{ rowid: number }>(
    sql`select rowid from ${table} where ${table} match ${match} order by ${order} limit ${limit}`,
  )
  return rows.map(({ rowid }) => rowid)
}

const NEWEST = sql`rowid desc`

function findRecords(ctx: ReadCtx, words: string[]) {
  const match = matchOf(words)
  // Only the names are ranked: they are short, and ranking reads every match. The oldest are the party, as a rule.
  const named = [
    ...keysIn(ctx, 'name_index', match, sql`rank`, RECORDS.names),
    ...keysIn(ctx, 'name_index', match, sql`rowid`, RECORDS.texts),
  ]
  const mentioned = keysIn(ctx, 'text_index', match, NEWEST, RECORDS.texts)
  const found = [...new Set([...named, ...mentioned])].flatMap((key) => {
    const record = findableAt(ctx, key)
    return record ? { ...record, byName: named.includes(key) } : []
  })
  const typed = words.join(' ')
  const best = sortBy(found, [
    ({ byName, name, favoured }) => (byName ? (folded(name) === typed ? 0 : favoured ? 1 : 2) : 3),
  ])
  return best
    .slice(0, RECORDS.shown)
    .map(({ name, what, text, target }) => ({ name, what, target, excerpt: excerpt(text, words) }))
}

function findLines(ctx: ReadCtx, words: string[], limit: number) {
  const moment = momentsOf(ctx)
  return keysIn(ctx, 'log_index', matchOf(words), NEWEST, limit).flatMap((id) => {
    const entry = entryRows.find(ctx, id)
    return entry
      ? { id, sessionId: entry.sessionId, day: moment(entry.at).day, text: gmReading(entry, moment).text }
      : []
  })
}

export const searchApi = {
  /** Records, rules and the newest log lines that have every word, and whatever the text would do as a command. */
  'search.find': query({ text: input.line, limit: input.whole(1, 500).default(50) }, (ctx, { text, limit }) => {
    const words = queryWords(text)
    const found = <T>(find: () => T[]) => (words.length ? find() : [])
    return {
      ...readOrders(ctx, text),
      records: found(() => findRecords(ctx, words)),
      rules: found(() => rulesMatching(text).slice(0, 4)),
      lines: found(() => findLines(ctx, words, limit)),
    }
  }),
}
