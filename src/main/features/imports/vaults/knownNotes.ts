// Finds the note that each page of a vault became in an earlier import.
import { eq, isNull } from 'drizzle-orm'
import { memoize } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { folded } from '../../../rules/words'
import { isWithheld } from '../../campaign/secrets'
import { noteRows, notes } from '../../journal/notes'
import { likenessTo, storedWords } from './likeness'
import { hashOf, matchOrigins } from './origins'
import type { VaultPage } from './page'
import { importedNotes } from './tables'

export interface KnownNote {
  /** It has no id where it is not yet recorded. */
  origin: typeof importedNotes.$inferInsert
  /** The GM has changed its text in Starlane. */
  edited: boolean
  /** The players can read it. */
  revealed: boolean
}

/** Notes with no recorded origin are known by their title together with most of their words. The closest pairs win. */
function unrecordedOrigins(ctx: ReadCtx, pages: VaultPage[]): Map<VaultPage, KnownNote['origin']> {
  const unrecorded = ctx.db
    .select({ id: notes.id, sortTitle: notes.sortTitle })
    .from(notes)
    .leftJoin(importedNotes, eq(importedNotes.noteId, notes.id))
    .where(isNull(importedNotes.id))
    .orderBy(notes.id)
    .all()
  const byTitle = Map.groupBy(unrecorded, ({ sortTitle }) => sortTitle)
  const wordsOf = memoize((id: number) => storedWords(noteRows.get(ctx, id).body))
  const pairs = pages.flatMap((page) => {
    const namesakes = byTitle.get(folded(page.title))
    if (!namesakes) return []
    const likeness = likenessTo(page.body)
    return namesakes
      .map(({ id }) => ({ page, noteId: id, ...likeness(wordsOf(id)) }))
      .filter(({ share }) => share > 0.5)
  })
  pairs.sort((a, b) => b.share - a.share || Number(b.same) - Number(a.same))

  const origins = new Map<VaultPage, KnownNote['origin']>()
  const taken = new Set<number>()
  for (const { page, noteId, same } of pairs) {
    if (origins.has(page) || taken.has(noteId)) continue
    taken.add(noteId)
    // Where the two differ, there is no telling which was changed, so the note counts as the GM's.
    const hashes = same ? { fileHash: page.fileHash, writtenHash: hashOf(noteRows.get(ctx, noteId).body) } : {}
    origins.set(page, { folder: page.folder, within: page.within, noteId, ...hashes })
  }
  return origins
}

export function knownNotes(ctx: ReadCtx, pages: VaultPage[], gone: ReadonlySet<string>): Map<VaultPage, KnownNote> {
  const recorded = matchOrigins(pages, ctx.db.select().from(importedNotes).all(), gone)
  const others = pages.filter((page) => !recorded.has(page))
  const known = new Map<VaultPage, KnownNote>()
  for (const [page, origin] of [...recorded, ...unrecordedOrigins(ctx, others)]) {
    const edited = hashOf(noteRows.get(ctx, origin.noteId).body) !== origin.writtenHash
    known.set(page, { origin, edited, revealed: !isWithheld(ctx, `note:${origin.noteId}`) })
  }
  return known
}
