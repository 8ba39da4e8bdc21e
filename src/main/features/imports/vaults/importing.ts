// Brings a vault into the campaign, in one step.
import { readFile } from 'node:fs/promises'
import { command, type Ctx, input, type JobCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { storePicture } from '../../campaign/pictures'
import { type Found, imported, joinTexts, problemWith, type Tally } from '../files'
import type { Choices } from './choices'
import { knownNotes } from './knownNotes'
import { replaceLinks } from './links'
import { mentionMaker } from './mentions'
import { addNoteFor, fillNewNote, updateNote } from './notes'
import type { VaultPage } from './page'
import { addWrittenSession, knownSession, sessionsIn, updateSession } from './sessions'
import { readVault, type Vault } from './vault'

type PictureBytes = Map<Found, Buffer>

/** Gives a page's text with its links as mentions, and its pictures stored. */
function linker(ctx: Ctx, vault: Vault, bytes: PictureBytes, noteIds: Map<VaultPage, number>) {
  const mentionFor = mentionMaker(ctx, noteIds)
  return (text: string, page: VaultPage): string => {
    const linked = replaceLinks(text, (link) => {
      const picture = vault.pictureAt(link, page.within)
      try {
        if (picture) return `![](picture:${storePicture(ctx, bytes.get(picture)!)})`
      } catch (error) {
        vault.problems.push(problemWith(`${page.source}: ${link.target}`, error))
      }
      return mentionFor(link, page)
    })
    // Links grow as they become mentions, and a note that could not be saved again would be worse than none.
    if (linked.length > input.LIMITS.prose)
      throw new Refusal(`${page.within} is over 200,000 characters with its links. Split it.`, 'paths')
    return linked
  }
}

function saveVault(ctx: Ctx, vault: Vault, bytes: PictureBytes, choices: Choices): Tally {
  const tally: Tally = { added: 0, updated: 0, skipped: 0 }
  const notePages = vault.pages.filter(({ writeUps }) => !writeUps.length)
  const known = knownNotes(ctx, notePages, vault.gone)
  // Every note exists before any text is stored, so that links can run both ways.
  const noteIds = new Map(notePages.map((page) => [page, known.get(page)?.origin.noteId ?? addNoteFor(ctx, page)]))
  const linked = linker(ctx, vault, bytes, noteIds)

  for (const [page, noteId] of noteIds) {
    const note = known.get(page)
    const body = () => linked(joinTexts([page.body, page.otherFields]), page)
    if (note) {
      tally[updateNote(ctx, page, note, choices, body)]++
    } else {
      fillNewNote(ctx, noteId, page, body())
      tally.added++
    }
  }

  for (const incoming of sessionsIn(vault.pages)) {
    const session = knownSession(ctx, incoming, vault.gone)
    const body = () => joinTexts(incoming.parts.map(({ page, writeUp }) => linked(writeUp.body, page)))
    if (session) {
      tally[choices.existing === 'skip' ? 'skipped' : updateSession(ctx, incoming, session, choices, body())]++
    } else {
      addWrittenSession(ctx, incoming, body(), choices.publicWriteUps)
      tally.added++
    }
  }

  if (tally.added + tally.updated) imported(ctx, { what: 'page', ...tally })
  return tally
}

export async function importVault(job: JobCtx, { paths, ...choices }: Choices & { paths: string[] }) {
  const vault = await readVault(job, paths)
  if (!vault.pages.length) throw new Refusal('No Markdown files were found there.', 'paths')
  const bytes: PictureBytes = new Map()
  for (const file of vault.usedPictures) bytes.set(file, await readFile(file.source))
  const save = command('Import notes', {}, (ctx) => saveVault(ctx, vault, bytes, choices))
  return { ...job.command(save, {}), problems: vault.problems }
}
