import { readFile } from 'node:fs/promises'
import { posix } from 'node:path'
import { z } from 'zod'
import { command, type Ctx, input, type JobCtx, named, type Named, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { who } from '../../cast/actors'
import { systemNamed, where } from '../../world/atlas'
import { readWhen } from '../../campaign/calendar'
import { existingInput, findFiles, type Found, type Problem, problemWith, readTexts, type Tally } from '../files'
import { sessionRows } from '../../campaign/log'
import { addNote, noteRows, notes, setNoteBody } from '../../journal/notes'
import { storePicture } from '../../campaign/pictures'
import { addSession, sessionNumbered } from '../../journal/sessions'
import { actorNamed, imported } from './existing'
import { type Link, mentionWith, replaceLinks, spellingsOf } from './links'
import { readPage, type VaultPage, type WriteUp } from './vault'

const PICTURES = ['png', 'jpg', 'jpeg', 'gif', 'webp']

/** Looks files up by any of their spellings. Where two share one, the first keeps it. */
function finder<T>(entries: [spelling: string, T][]) {
  const byName = new Map(entries.toReversed().map(([spelling, item]) => [folded(spelling), item]))
  return ({ target }: Link, from: string) =>
    spellingsOf(target, from).flatMap((spelling) => byName.get(folded(spelling)) ?? [])[0]
}

async function readVault(job: JobCtx, paths: string[]) {
  const files = await findFiles(paths, ['md', 'markdown', 'txt', ...PICTURES])
  const pictures = files.found.filter(({ extension }) => PICTURES.includes(extension))
  const read = await readTexts(
    job,
    files.found.filter((file) => !pictures.includes(file)),
  )
  const { parse } = await import('yaml')
  const problems: Problem[] = [...files.problems, ...read.problems]
  const pages = read.sources.flatMap((source) => {
    try {
      return readPage(source, (text) => parse(text, { schema: 'failsafe', logLevel: 'error' }))
    } catch (error) {
      problems.push(problemWith(source.source, error))
      return []
    }
  })

  const pictureAt = finder(
    pictures.flatMap((file): [string, Found][] => [
      [file.within, file],
      [posix.basename(file.within), file],
    ]),
  )
  const used = new Set<Found>()
  for (const { source, within, body } of pages) {
    replaceLinks(body, (link) => {
      const picture = pictureAt(link, within)
      if (picture) used.add(picture)
      else if (link.embeds && /\.(?!md$)\w{2,4}$/i.test(link.target))
        problems.push({ source, message: `${link.target} is not among the pictures.` })
      return undefined
    })
  }
  return { pages, pictureAt, used, problems }
}

/** Files in different folders may share a name, so a title stands for as many notes as have it, oldest first. */
function knownNotes(ctx: ReadCtx, pages: VaultPage[]): Map<VaultPage, number | undefined> {
  const rows = ctx.db.select({ id: notes.id, title: notes.title }).from(notes).orderBy(notes.id).all()
  const byTitle = Map.groupBy(rows, ({ title }) => folded(title))
  return new Map(
    pages.map((page) => [page, page.writeUps.length ? undefined : byTitle.get(folded(page.title))?.shift()?.id]),
  )
}

function recordNamed(ctx: ReadCtx, name: string): Named | undefined {
  const actor = actorNamed(ctx, 'character', name) ?? actorNamed(ctx, 'ship', name)
  const system = systemNamed(ctx, name)
  return actor ? who(actor) : system && where(system)
}

function gameInstant(ctx: ReadCtx, { gameDate }: WriteUp): { at?: number; problem?: string } {
  try {
    return gameDate ? { at: readWhen(ctx, gameDate, 'gameDate') } : {}
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message }
    throw error
  }
}

export async function previewNotes(job: JobCtx, { paths }: { paths: string[] }) {
  const { pages, used, problems } = await readVault(job, paths)
  return job.read((ctx) => {
    const known = knownNotes(ctx, pages)
    const numbers = new Set<number>()
    const sessions = pages.flatMap(({ source, writeUps }) =>
      writeUps.map((each) => {
        const { number, title, playedOn, gameDate } = each
        const twin = numbers.has(number) && 'Another write-up has this number, so the two are joined.'
        numbers.add(number)
        const warnings = [...each.warnings, gameInstant(ctx, each).problem, twin].filter(
          (warning) => typeof warning === 'string',
        )
        return {
          source,
          number,
          title,
          playedOn,
          gameDate,
          warnings,
          exists: sessionNumbered(ctx, number) !== undefined,
        }
      }),
    )
    const listed = pages
      .filter(({ writeUps }) => !writeUps.length)
      .map((page) => {
        const { source, title, kind, tags } = page
        return {
          source,
          title,
          kind,
          tags,
          about: recordNamed(ctx, title)?.name ?? null,
          exists: known.get(page) !== undefined,
        }
      })
    return { notes: listed, sessions: sessions.sort((a, b) => a.number - b.number), pictures: used.size, problems }
  })
}

export const notesChoices = {
  existing: existingInput,
  /** A write-up becomes its session's summary, which players read, and not its prep. */
  publicWriteUps: z.boolean().default(false),
}

type Choices = z.output<z.ZodObject<typeof notesChoices>>

function fileWriteUps(ctx: Ctx, parts: WriteUp[], { existing, publicWriteUps }: Choices): keyof Tally {
  const [{ number, title, playedOn }] = parts as [WriteUp]
  const known = sessionNumbered(ctx, number)
  if (known && existing === 'skip') return 'skipped'
  const body = parts.map((part) => part.body).join('\n\n')
  const record = {
    title: title || undefined,
    playedOn: playedOn ?? undefined,
    [publicWriteUps ? 'summary' : 'prep']: body,
  }
  const { at } = gameInstant(ctx, parts[0]!)
  if (known) sessionRows.update(ctx, known.id, record)
  else
    addSession(ctx, {
      number,
      ...record,
      playedOn: playedOn ?? ctx.realNow,
      undated: at === undefined,
      ...(at === undefined ? {} : { startedAt: at, endedAt: at }),
    })
  return known ? 'updated' : 'added'
}

export async function importNotes(job: JobCtx, { paths, ...choices }: Choices & { paths: string[] }) {
  const { pages, pictureAt, used, problems } = await readVault(job, paths)
  if (!pages.length) throw new Refusal('No Markdown files were found there.', 'paths')
  const bytes = new Map<Found, Buffer>()
  for (const file of used) bytes.set(file, await readFile(file.source))

  const store = command('Import notes', {}, (ctx) => {
    const tally: Tally = { added: 0, updated: 0, skipped: 0 }
    const known = knownNotes(ctx, pages)
    // Every note exists before any text is stored, so that links can run both ways.
    const filed = pages
      .filter(({ writeUps }) => !writeUps.length)
      .map((page) => {
        const { title, kind, tags } = page
        const oldId = known.get(page)
        const outcome = oldId ? (choices.existing === 'skip' ? 'skipped' : 'updated') : 'added'
        tally[outcome]++
        return {
          page,
          outcome,
          id: oldId ?? addNote(ctx, { title, kind, tags, body: '', about: recordNamed(ctx, title)?.ref }),
        }
      })
    const noteAt = finder(
      filed.flatMap(({ page, id }) =>
        page.aliases.map((alias): [string, Named] => [
          alias,
          recordNamed(ctx, page.title) ?? named('note', { id, name: page.title }),
        ]),
      ),
    )

    function resolve(link: Link, { source, within }: VaultPage): string | undefined {
      const picture = pictureAt(link, within)
      try {
        if (picture) return `![](picture:${storePicture(ctx, bytes.get(picture)!)})`
      } catch (error) {
        problems.push(problemWith(`${source}: ${link.target}`, error))
      }
      const record = noteAt(link, within) ?? recordNamed(ctx, link.target)
      return record && mentionWith(record, link)
    }
    const linked = (body: string, page: VaultPage) => replaceLinks(body, (link) => resolve(link, page))

    for (const { page, id, outcome } of filed.filter((each) => each.outcome !== 'skipped')) {
      if (outcome === 'updated')
        noteRows.update(ctx, id, { tags: [...new Set([...noteRows.get(ctx, id).tags, ...page.tags])] })
      const body = linked(page.body, page)
      // Links grow as they become mentions, and a note that could not be saved again would be worse than none.
      if (body.length > input.LIMITS.prose)
        throw new Refusal(`${page.within} is over 200,000 characters with its links. Split it.`, 'paths')
      setNoteBody(ctx, id, body)
    }
    const writeUps = pages.flatMap((page) => page.writeUps.map((each) => ({ ...each, body: linked(each.body, page) })))
    for (const parts of Map.groupBy(writeUps, ({ number }) => number).values())
      tally[fileWriteUps(ctx, parts, choices)]++
    if (tally.added + tally.updated) imported(ctx, { what: 'page', ...tally })
    return tally
  })
  return { ...job.command(store, {}), problems }
}
