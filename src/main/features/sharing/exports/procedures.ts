import { setTimeout } from 'node:timers/promises'
import type { RootContent } from 'mdast'
import { z } from 'zod'
import { input, job, type JobCtx, query, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { actorRows } from '../../cast/actors'
import { chapterOf, openingOf } from './document'
import { safeName, saveFile } from './files'
import { markdownOf } from './markdown'
import { bbcodeOf, DISCORD_FILE, discordMessagesOf } from './posts'
import { type Edition, editionInput, editionOf, scopeInput } from './scope'
import { withheldIn } from './withheld'
import { sheetOf, sheetTitle } from './sheet'
import { link, list, rewritten, styled, unlinked } from './tree'
import { saveVault } from './vault'

const ENDINGS = { markdown: '.md', html: '.html', pdf: '.pdf', bbcode: '.txt', discord: '.txt', obsidian: '' }

export type Format = keyof typeof ENDINGS

const exportInput = { ...editionInput, format: z.enum(Object.keys(ENDINGS) as Format[]).default('markdown') }

const path = z.string().min(1)

/** The most lines from outside any session that a preview shows. */
const PREVIEWED_LINES = 300

const fileNameOf = ({ title, source }: Edition, format: Format) =>
  `${safeName(title)} (${source.edition})${ENDINGS[format]}`

const textWriter = (format: Format) =>
  format === 'discord' ? DISCORD_FILE : { between: '\n', write: format === 'bbcode' ? bbcodeOf : markdownOf }

/** Writes a chapter at a time, so that the window stays alive and the GM can cancel. */
async function writeChapters(
  job: JobCtx,
  edition: Edition,
  opening: RootContent[],
  write: (ctx: ReadCtx, nodes: RootContent[], index: number) => string,
): Promise<string[]> {
  const parts: string[] = []
  if (!edition.chapters.length) parts.push(job.read((ctx) => write(ctx, opening, 0)))
  for (const [index, chapter] of edition.chapters.entries()) {
    parts.push(job.read((ctx) => write(ctx, [...(index ? [] : opening), ...chapterOf(ctx, edition, chapter)], index)))
    await job.progress(index + 1, edition.chapters.length)
  }
  return parts
}

async function storyPage(job: JobCtx, edition: Edition): Promise<string> {
  const { htmlOf, pageOf } = await import('./html')
  const anchor = (index: number) => `part-${index + 1}`
  const contents = styled(
    'contents',
    list(edition.chapters.map(({ name }, index) => [link(`#${anchor(index)}`, name)])),
  )
  const opening = [...openingOf(edition), ...(edition.chapters.length > 8 ? [contents] : [])]
  const parts = await writeChapters(job, edition, opening, (ctx, nodes, index) => htmlOf(ctx, nodes, anchor(index)))
  return pageOf(edition.title, parts.join('\n'))
}

async function typeset(job: JobCtx, page: () => Promise<string>): Promise<Buffer> {
  if (!job.printPdf) throw new Refusal('Only the app can make a PDF. Export as HTML here, and print that.', 'format')
  const printing = job.printPdf(await page())
  // Typesetting cannot say how far it is, but it must still be possible to cancel.
  for (;;) {
    const pdf = await Promise.race([printing, setTimeout(100)]).finally(() => job.progress(0, 0))
    if (pdf) return pdf
  }
}

async function contentOf(job: JobCtx, edition: Edition, format: Format): Promise<string | Buffer> {
  if (format === 'html') return storyPage(job, edition)
  if (format === 'pdf') return typeset(job, () => storyPage(job, edition))
  const { write, between } = textWriter(format)
  return (await writeChapters(job, edition, openingOf(edition), (_ctx, nodes) => write(nodes))).join(between)
}

export const exportsApi = {
  /** One chapter, by its place in the export, so a long range costs no more than a short one. */
  'export.preview': query({ ...exportInput, part: input.whole(0, 1e9).default(0) }, (ctx, { format, ...given }) => {
    const edition = editionOf(ctx, given)
    const parts = edition.chapters.length
    const part = Math.max(0, Math.min(given.part, parts - 1))
    const chapter = edition.chapters[part]
    const nodes = [
      ...(part ? [] : openingOf(edition)),
      ...(chapter ? chapterOf(ctx, edition, chapter, { most: PREVIEWED_LINES }) : []),
    ]
    const isPage = format === 'html' || format === 'pdf' || format === 'obsidian'
    return {
      part,
      parts,
      fileName: fileNameOf(edition, format),
      text: textWriter(format).write(nodes),
      messages: format === 'discord' ? discordMessagesOf(nodes) : null,
      tree: isPage ? { type: 'root' as const, children: rewritten(nodes, unlinked) } : null,
    }
  }),

  'export.withheld': query({ ...scopeInput, withNotes: z.boolean().default(false) }, withheldIn),

  /** For Obsidian, `path` is the folder in which a new one is made. */
  'export.save': job({ ...exportInput, path }, async (job, { format, path, ...given }) => {
    const edition = job.read((ctx) => editionOf(ctx, given))
    if (format === 'obsidian') return saveVault(job, edition, path, fileNameOf(edition, format))
    return saveFile(path, await contentOf(job, edition, format))
  }),

  'export.sheetName': query(
    { actorId: input.id },
    (ctx, { actorId }) => `${safeName(sheetTitle(ctx, actorRows.get(ctx, actorId)))}.pdf`,
  ),

  /** The party's sheets are handed to players, so they leave out secret Bonds and passengers. */
  'export.sheet': job(
    { actorId: input.id, format: z.enum(['pdf', 'html']).default('pdf'), path },
    async (job, given) => {
      const { htmlOf, pageOf } = await import('./html')
      const page = job.read((ctx) => {
        const actor = actorRows.get(ctx, given.actorId)
        return pageOf(sheetTitle(ctx, actor), htmlOf(ctx, sheetOf(ctx, actor)))
      })
      return saveFile(given.path, given.format === 'html' ? page : await typeset(job, async () => page))
    },
  ),
}
