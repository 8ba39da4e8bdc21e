// Saves a vault's pages as notes.
import { union } from 'es-toolkit'
import { type Ctx, input } from '../../../core'
import { records } from '../../../store'
import { isWithheld } from '../../campaign/secrets'
import { addNote, noteRows, setNoteBody } from '../../journal/notes'
import type { Tally } from '../files'
import type { Choices } from './choices'
import type { KnownNote } from './knownNotes'
import { recordNamed } from './mentions'
import { hashOf } from './origins'
import type { VaultPage } from './page'
import { importedNotes } from './tables'

const originRows = records(importedNotes, 'imported note')

/** An empty, secret note for a page. */
export function addNoteFor(ctx: Ctx, page: VaultPage, title = page.title): number {
  return addNote(ctx, { title, kind: page.kind, tags: page.tags, body: '', about: recordNamed(ctx, page.title)?.ref })
}

function writeNote(ctx: Ctx, id: number, page: VaultPage, body: string): void {
  noteRows.update(ctx, id, { tags: union(noteRows.get(ctx, id).tags, page.tags).slice(0, 50) })
  setNoteBody(ctx, id, body)
}

export function fillNewNote(ctx: Ctx, noteId: number, page: VaultPage, body: string): void {
  const { folder, within, fileHash } = page
  setNoteBody(ctx, noteId, body)
  originRows.add(ctx, { folder, within, fileHash, writtenHash: hashOf(body), noteId })
}

/** The secret note that takes a file's text beside the GM's own. The last one serves again, unless the GM has used it. */
function copyFor(ctx: Ctx, page: VaultPage, { origin }: KnownNote): number {
  const last = noteRows.find(ctx, origin.copyId)
  if (last && hashOf(last.body) === origin.copyHash && isWithheld(ctx, `note:${last.id}`)) return last.id
  const ending = ' (from the file)'
  return addNoteFor(ctx, page, page.title.slice(0, input.LIMITS.name - ending.length) + ending)
}

/** `linkedBody` is called only if the text is needed, since it stores the page's pictures. */
export function updateNote(
  ctx: Ctx,
  page: VaultPage,
  known: KnownNote,
  choices: Choices,
  linkedBody: () => string,
): keyof Tally {
  const { origin, edited, revealed } = known
  const { folder, within, fileHash } = page
  const originId = origin.id ?? originRows.add(ctx, origin)
  if (choices.existing === 'skip') return 'skipped'

  const keepsBoth = (edited && choices.edited === 'keepBoth') || (revealed && !choices.updatePublicNotes)
  if (keepsBoth && fileHash === origin.fileHash) return 'skipped'

  const body = linkedBody()
  const noteId = keepsBoth ? copyFor(ctx, page, known) : origin.noteId
  writeNote(ctx, noteId, page, body)
  const written = keepsBoth ? { copyId: noteId, copyHash: hashOf(body) } : { writtenHash: hashOf(body) }
  originRows.update(ctx, originId, { folder, within, fileHash, ...written })
  return keepsBoth ? 'added' : 'updated'
}
