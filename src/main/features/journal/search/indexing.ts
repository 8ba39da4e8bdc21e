// The indexes follow their rows through every command, undo and redo, and are themselves outside undo.
import { sql } from 'drizzle-orm'
import { once } from 'es-toolkit'
import { plainText, type WriteCtx } from '../../../core'
import type { RowChange } from '../../../store'
import { momentsOf } from '../../campaign/calendar'
import { entryRows, gmReading } from '../../campaign/log'
import { findableAt, keyOf, sourceOf } from './sources'
import { indexedWords } from './words'

const INDEXES = ['name_index', 'text_index', 'log_index'] as const

function put(
  { db }: WriteCtx,
  index: (typeof INDEXES)[number],
  key: number,
  text: string | undefined,
  isNew: boolean,
): void {
  // A JavaScript number is bound as a real, which FTS5 does not take for a rowid.
  const table = sql.identifier(index)
  const rowid = BigInt(key)
  if (!isNew) db.run(sql`delete from ${table} where rowid = ${rowid}`)
  if (text) db.run(sql`insert into ${table} (rowid, words) values (${rowid}, ${indexedWords(text)})`)
}

export function followRows(ctx: WriteCtx, changes: readonly RowChange[]): void {
  const moment = once(() => momentsOf(ctx))
  const done = new Set<string>()
  for (const [table, id, before, after] of changes) {
    const source = sourceOf(table)
    const columns = table === 'entries' ? ['wording'] : source?.columns
    if (!columns?.some((column) => column in { ...before, ...after }) || done.has(`${table}:${id}`)) continue
    done.add(`${table}:${id}`)
    if (source) {
      const found = findableAt(ctx, keyOf(source, id))
      put(ctx, 'name_index', keyOf(source, id), found?.name, !before)
      put(ctx, 'text_index', keyOf(source, id), found?.text && `${found.name} ${found.text}`, !before)
    } else {
      const entry = entryRows.find(ctx, id)
      const reading = entry && gmReading(entry, moment())
      put(ctx, 'log_index', id, reading && `${plainText(reading.text)} ${plainText(reading.aside)}`, !before)
    }
  }
}

/** Does a few milliseconds of merging, and says whether there is more to do. */
export function mergeIndexes({ db }: Pick<WriteCtx, 'db'>): boolean {
  const changes = () => db.get<{ total: number }>(sql`select total_changes() as total`).total
  return INDEXES.some((index) => {
    const table = sql.identifier(index)
    const before = changes()
    db.run(sql`insert into ${table} (${table}, rank) values ('merge', 60)`)
    // As FTS5's manual has it, fewer than two changes mean that nothing was merged.
    return changes() - before >= 2
  })
}
