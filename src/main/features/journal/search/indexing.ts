// The indexes follow their rows through every command, undo and redo, and are themselves outside undo.
import { sql } from 'drizzle-orm'
import { once, uniq } from 'es-toolkit'
import { plainText, type WriteCtx } from '../../../core'
import { indexedWords, mentionWord, namingWord } from '../../../rules/searchWords'
import type { RowChange } from '../../../store'
import { momentsOf } from '../../campaign/calendar'
import { entryRows, gmReading, publicText } from '../../campaign/log'
import { refsIn } from '../../campaign/records'
import { findableAt, keyOf, sourceOf, wholeTextOf } from './sources'

const INDEXES = ['name_index', 'text_index', 'log_index'] as const

/** How many stale rows are indexed again at a time. The rest wait until the app is idle, so no command stalls. */
const BATCH = { afterRename: 50, onOpening: 200, whenIdle: 50 }

function put({ db }: WriteCtx, index: (typeof INDEXES)[number], key: number, words: string, isNew: boolean): void {
  // A JavaScript number is bound as a real, which FTS5 does not take for a rowid.
  const table = sql.identifier(index)
  const rowid = BigInt(key)
  if (!isNew) db.run(sql`delete from ${table} where rowid = ${rowid}`)
  if (words) db.run(sql`insert into ${table} (rowid, words) values (${rowid}, ${words})`)
}

const mentionWordsIn = (text: string) => uniq(refsIn(text)).map(mentionWord)

function indexRecord(ctx: WriteCtx, key: number, isNew = false): void {
  const found = findableAt(ctx, key)
  const text = found && wholeTextOf(ctx, found)
  const parties = (found?.parties ?? []).map(({ ref }) => namingWord(ref))
  const mentions = [...mentionWordsIn(found?.markdown ?? ''), ...parties]
  put(ctx, 'name_index', key, found ? indexedWords(found.name) : '', isNew)
  put(ctx, 'text_index', key, text ? [indexedWords(`${found.name} ${text}`), ...mentions].join(' ') : '', isNew)
}

function lineIndexer(ctx: WriteCtx) {
  const moment = once(() => momentsOf(ctx))
  return (id: number, isNew = false): void => {
    const entry = entryRows.find(ctx, id)
    const reading = entry && gmReading(entry, moment())
    const text = reading ? `${plainText(reading.text)} ${plainText(reading.aside)}` : ''
    const typed = entry ? plainText(publicText(entry, moment())) : ''
    put(ctx, 'log_index', id, [indexedWords(text), ...mentionWordsIn(typed)].join(' '), isNew)
  }
}

/** `stale_index` lists a record by its key, and a log line by its id below zero. Says whether it listed any. */
function refreshStale(ctx: WriteCtx, most: number): boolean {
  const indexLine = lineIndexer(ctx)
  const stale = ctx.db.all<{ rowid: number }>(sql`select rowid from stale_index order by rowid desc limit ${most}`)
  for (const { rowid } of stale) {
    if (rowid < 0) indexLine(-rowid)
    else indexRecord(ctx, rowid)
    ctx.db.run(sql`delete from stale_index where rowid = ${BigInt(rowid)}`)
  }
  return stale.length > 0
}

/** A mention or a party reads as its record's present name, so the texts that hold one are stale once that changes. */
function markMentionsStale(ctx: WriteCtx, key: number): void {
  const target = findableAt(ctx, key)?.target
  if (!target || !('ref' in target)) return
  const match = `"${mentionWord(target.ref)}" OR "${namingWord(target.ref)}"`
  ctx.db.run(sql`insert or replace into stale_index (rowid, words)
    select rowid, '' from text_index where text_index match ${match}`)
}

export function followRows(ctx: WriteCtx, changes: readonly RowChange[]): void {
  const indexLine = lineIndexer(ctx)
  const done = new Set<string>()
  const renamed = new Set<number>()
  for (const [table, id, before, after] of changes) {
    const source = sourceOf(table)
    const columns = table === 'entries' ? ['wording', 'facts'] : source?.columns
    if (!columns?.some((column) => column in { ...before, ...after })) continue
    if (source && before && after && ('name' in after || 'title' in after)) renamed.add(keyOf(source, id))
    if (done.has(`${table}:${id}`)) continue
    done.add(`${table}:${id}`)
    if (source) indexRecord(ctx, keyOf(source, id), !before)
    else indexLine(id, !before)
  }
  for (const key of renamed) markMentionsStale(ctx, key)
  if (renamed.size) refreshStale(ctx, BATCH.afterRename)
}

type File = Pick<WriteCtx, 'db'>

/** Outside any call, there are no hooks. What is indexed is read from the tables alone. */
const alone = ({ db }: File): WriteCtx => ({ db, gather: () => [] })

export const hasStaleRows = ({ db }: File): boolean => db.all(sql`select rowid from stale_index limit 1`).length > 0

/** Makes a start on what a migration has left stale, since the command line is never idle. */
export const refreshOnOpening = (file: File): boolean => refreshStale(alone(file), BATCH.onOpening)

/** Does a few milliseconds of indexing or merging, and says whether there is more to do. */
export function mergeIndexes({ db }: File): boolean {
  if (refreshStale(alone({ db }), BATCH.whenIdle)) return true
  const changes = () => db.get<{ total: number }>(sql`select total_changes() as total`).total
  return INDEXES.some((index) => {
    const table = sql.identifier(index)
    const before = changes()
    db.run(sql`insert into ${table} (${table}, rank) values ('merge', 60)`)
    // As FTS5's manual has it, fewer than two changes mean that nothing was merged.
    return changes() - before >= 2
  })
}
