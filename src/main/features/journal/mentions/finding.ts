// Every text that mentions a record. The search indexes hold each mention as a hidden word, so none is read to find out.
import { type SQL, sql } from 'drizzle-orm'
import type { ReadCtx, Ref } from '../../../core'
import { mentionWord } from '../../../rules/searchWords'
import { momentsOf } from '../../campaign/calendar'
import { entryRows, gmReading } from '../../campaign/log'
import { SEARCH_SLOTS } from '../../campaign/records'
import { isWithheld } from '../../campaign/secrets'
import { excerptAround, mentionsOf, NOTES_SLOT } from '../notes'
import { findableAt, type Target } from '../search'

const matching = (ref: Ref) => `"${mentionWord(ref)}"`

/** A subquery. */
export const idsOfLinesMentioning = (ref: Ref): SQL =>
  sql`(select rowid from log_index where log_index match ${matching(ref)})`

const NO_LIMIT = -1

const rowids = (ctx: ReadCtx, query: SQL) => ctx.db.all<{ rowid: number }>(query).map(({ rowid }) => rowid)

export const linesMentioning = (ctx: ReadCtx, ref: Ref, limit = NO_LIMIT): number[] =>
  rowids(
    ctx,
    sql`select rowid from log_index where log_index match ${matching(ref)} order by rowid desc limit ${limit}`,
  )

/** The search keys of the sessions, threads, events and so on. Notes have an index of their own. */
export const keysMentioning = (ctx: ReadCtx, ref: Ref, limit = NO_LIMIT): number[] =>
  rowids(
    ctx,
    sql`select rowid from text_index where text_index match ${matching(ref)}
      and rowid % ${SEARCH_SLOTS} <> ${NOTES_SLOT} order by rowid desc limit ${limit}`,
  )

interface Mentioner {
  /** Such as “Note” or “Thread”. */
  what: string
  name: string
  excerpt: string
  target: Target
  secret: boolean
}

function textsMentioning(ctx: ReadCtx, ref: Ref, limit: number): Mentioner[] {
  return keysMentioning(ctx, ref, limit).flatMap((key) => {
    const found = findableAt(ctx, key)
    if (!found?.markdown) return []
    const { what, name, target } = found
    const excerpt = excerptAround(ctx, found.markdown, ref)
    const secret = 'ref' in target ? isWithheld(ctx, target.ref) : Boolean(found.secret)
    return { what, name, target, secret, excerpt: excerpt === name ? '' : excerpt }
  })
}

/** Up to `limit` each of notes, other texts and log lines, the newest first. */
export function mentionedIn(ctx: ReadCtx, ref: Ref, limit: number) {
  const moment = momentsOf(ctx)
  const notes = mentionsOf(ctx, ref, limit).map(({ title, excerpt, secret, ref }): Mentioner => ({
    what: 'Note',
    name: title,
    excerpt,
    secret,
    target: { ref },
  }))
  const others = textsMentioning(ctx, ref, limit)
  const lines = linesMentioning(ctx, ref, limit).flatMap((id) => {
    const line = entryRows.find(ctx, id)
    if (!line) return []
    const { sessionId, at, secret } = line
    return {
      id,
      sessionId,
      day: moment(at).day,
      text: gmReading(line, moment).text,
      secret: secret ?? sessionId === null,
    }
  })
  return { texts: [...notes, ...others], lines, more: [notes, others, lines].some(({ length }) => length === limit) }
}
