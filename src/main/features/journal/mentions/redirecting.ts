import { sql } from 'drizzle-orm'
import type { Ctx, Ref } from '../../../core'
import { SEARCH_SLOTS } from '../../campaign/records'
import { notesMentioning, setNoteBody } from '../notes'
import { sourceAt } from '../search'
import { keysMentioning, linesMentioning } from './finding'

/** Makes every mention of one record a mention of another, in every kind of text. */
export function redirectMentions(ctx: Ctx, from: Ref, to: Ref): void {
  // An address ends with its bracket, or with the space before a title.
  const swaps = [')', ' '].map((end) => [`](${from}${end}`, `](${to}${end}`] as const)

  function redirectIn(table: string, id: number, columns: string[]): void {
    for (const column of columns.map((name) => sql.identifier(name))) {
      for (const [before, after] of swaps) {
        ctx.db.run(sql`update ${sql.identifier(table)} set ${column} = replace(${column}, ${before}, ${after})
          where id = ${id} and instr(${column}, ${before})`)
      }
    }
  }

  for (const { id, body } of notesMentioning(ctx, from))
    setNoteBody(
      ctx,
      id,
      swaps.reduce((text, [before, after]) => text.replaceAll(before, after), body),
    )
  for (const key of keysMentioning(ctx, from)) {
    const { table, columns } = sourceAt(key)
    redirectIn(table, Math.floor(key / SEARCH_SLOTS), columns)
  }
  for (const id of linesMentioning(ctx, from)) redirectIn('entries', id, ['facts', 'wording'])
}
