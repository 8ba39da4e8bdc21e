import { and, count, eq, ne, type SQL, sql } from 'drizzle-orm'
import type { Root } from 'mdast'
import type { Named, ReadCtx, Ref } from '../../../core'
import { folded } from '../../../rules/words'
import { isSecret, recordAt } from '../../campaign/secrets'
import { type Audience, markdownFor } from './markdown'
import { hiddenByRecord, isWithheld, type Note, noteName, noteRows } from './note'
import { plainTextOf } from './source'
import { mentions, notes } from './tables'

export interface Page {
  id: number
  ref: Ref
  title: string
  kind: string
  tags: string[]
  about: Named | null
  secret: boolean
  tree: Root
}

type Head = Omit<Note, 'body' | 'sortTitle'>

const HEAD = { id: notes.id, title: notes.title, kind: notes.kind, tags: notes.tags, about: notes.about }

export function headOf(ctx: ReadCtx, note: Head) {
  const { id, title, kind, tags, about } = note
  const { ref } = noteName(note)
  const secret = isSecret(ctx, ref) || hiddenByRecord(ctx, note)
  return { id, ref, title, kind, tags, about: (about && recordAt(ctx, about)) ?? null, secret }
}

/** A page without its text. Nothing, where the audience may not know of it. */
export function headFor(ctx: ReadCtx, id: number, audience: Audience): Omit<Page, 'tree'> | undefined {
  const note = noteRows.find(ctx, id)
  return note && !(audience === 'players' && isWithheld(ctx, `note:${id}`)) ? headOf(ctx, note) : undefined
}

export function pageFor(ctx: ReadCtx, id: number, audience: Audience): Page | undefined {
  const head = headFor(ctx, id, audience)
  return head && { ...head, tree: markdownFor(ctx, noteRows.get(ctx, id).body, audience) }
}

const titleHas = (search: string): SQL[] =>
  search.split(' ').map((word) => sql`instr(${notes.sortTitle}, ${folded(word)})> 0`)

interface Filter {
  search: string
  kind?: Note['kind']
  tag?: string
  about?: Ref
  offset: number
  limit: number
}

export function listNotes(ctx: ReadCtx, { search, kind, tag, about, offset, limit }: Filter) {
  const where = and(
    ...titleHas(search),
    kind && eq(notes.kind, kind),
    about && eq(notes.about, about),
    tag ? sql`exists (select 1 from json_each(${notes.tags}) where value = ${tag})` : undefined,
  )
  const order = about ? notes.id : notes.sortTitle
  const rows = ctx.db.select(HEAD).from(notes).where(where).orderBy(order).limit(limit).offset(offset).all()
  return {
    total: ctx.db.select({ total: count() }).from(notes).where(where).get()!.total,
    rows: rows.map((note) => headOf(ctx, note)),
  }
}

export const allTags = (ctx: ReadCtx): string[] =>
  ctx.db
    .selectDistinct({ tag: sql<string>`tag.value` })
    .from(notes)
    .crossJoin(sql`json_each(${notes.tags}) as tag`)
    .all()
    .map(({ tag }) => tag)
    .sort((a, b) => a.localeCompare(b))

/** The line that holds a mention, cut to the words around it. */
function excerpt(body: string, ref: Ref): string {
  const at = body.indexOf(`](${ref})`)
  const end = body.indexOf('\n', at)
  const before = plainTextOf(body.slice(body.lastIndexOf('\n', at) + 1, at))
  const line = plainTextOf(body.slice(body.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end))
  const from = Math.max(0, before.length - 90)
  const to = before.length + 90
  return `${from ? '…' : ''}${line.slice(from, to)}${to < line.length ? '…' : ''}`
}

export const mentionsOf = (ctx: ReadCtx, ref: Ref, limit: number) =>
  ctx.db
    .select({ ...HEAD, body: notes.body })
    .from(mentions)
    .innerJoin(notes, eq(notes.id, mentions.noteId))
    .where(and(eq(mentions.ref, ref), ne(sql`'note:' || ${notes.id}`, ref)))
    .orderBy(sql`${mentions.id} desc`)
    .limit(limit)
    .all()
    .map((note) => ({ ...headOf(ctx, note), excerpt: excerpt(note.body, ref) }))
