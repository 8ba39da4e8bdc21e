import type { JobCtx, ReadCtx } from '../../../core'
import { knownNotes } from './knownNotes'
import { recordNamed } from './mentions'
import { gameInstant, knownSession, sessionsIn } from './sessions'
import { readVault, type Vault } from './vault'

function notesIn(ctx: ReadCtx, { pages, gone }: Vault) {
  const notePages = pages.filter(({ writeUps }) => !writeUps.length)
  const known = knownNotes(ctx, notePages, gone)
  return notePages.map((page) => {
    const { source, title, kind, tags } = page
    const { edited = false, revealed = false } = known.get(page) ?? {}
    const about = recordNamed(ctx, title)?.name ?? null
    return { source, title, kind, tags, about, exists: known.has(page), edited, revealed }
  })
}

function writeUpsIn(ctx: ReadCtx, { pages, gone }: Vault) {
  const rows = sessionsIn(pages).flatMap((incoming) => {
    const known = knownSession(ctx, incoming, gone)
    const edited = Object.values(known?.edited ?? {}).includes(true)
    return incoming.parts.map(({ page, writeUp }, index) => {
      const { number, title, playedOn, gameDate } = writeUp
      const warnings = [...writeUp.warnings]
      const { problem } = gameInstant(ctx, writeUp)
      if (problem) warnings.push(problem)
      if (index > 0) warnings.push('Another write-up has this number, so the two are joined.')
      return { source: page.source, number, title, playedOn, gameDate, warnings, exists: known !== undefined, edited }
    })
  })
  return rows.sort((a, b) => a.number - b.number)
}

/** What importing a vault would bring. It changes nothing. */
export async function previewVault(job: JobCtx, { paths }: { paths: string[] }) {
  const vault = await readVault(job, paths)
  return job.read((ctx) => ({
    notes: notesIn(ctx, vault),
    sessions: writeUpsIn(ctx, vault),
    pictures: vault.usedPictures.size,
    problems: vault.problems,
  }))
}
