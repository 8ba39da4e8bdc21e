// Reads a folder of Markdown files, such as an Obsidian vault, from the disk.
import { access } from 'node:fs/promises'
import { posix } from 'node:path'
import { difference, uniq, uniqBy } from 'es-toolkit'
import type { JobCtx } from '../../../core'
import { findFiles, type Found, type Problem, problemWith, readTexts } from '../files'
import { finder, replaceLinks } from './links'
import { pathOf } from './origins'
import { readPage, type VaultPage } from './page'
import { importedNotes, importedWriteUps } from './tables'

const PICTURES = ['png', 'jpg', 'jpeg', 'gif', 'webp']

/** The paths of earlier imports at which there is no file now. */
async function goneFiles(job: JobCtx, pages: VaultPage[]): Promise<Set<string>> {
  const earlier = job.read(({ db }) => [
    ...db.select().from(importedNotes).all(),
    ...db.select().from(importedWriteUps).all(),
  ])
  const gone = new Set<string>()
  for (const path of difference(uniq(earlier.map(pathOf)), pages.map(pathOf)))
    await access(path).catch(() => gone.add(path))
  return gone
}

export async function readVault(job: JobCtx, paths: string[]) {
  const files = await findFiles(paths, ['md', 'markdown', 'txt', ...PICTURES])
  const isPicture = ({ extension }: Found) => PICTURES.includes(extension)
  const read = await readTexts(
    job,
    files.found.filter((file) => !isPicture(file)),
  )
  const { parse } = await import('yaml')
  const problems: Problem[] = [...files.problems, ...read.problems]
  const everyPage = read.sources.flatMap((source) => {
    try {
      return readPage(source, (text) => parse(text, { schema: 'failsafe', logLevel: 'error' }))
    } catch (error) {
      problems.push(problemWith(source.source, error))
      return []
    }
  })
  // A file may be chosen together with its folder.
  const pages = uniqBy(everyPage, pathOf)

  const pictureAt = finder(
    files.found.filter(isPicture).flatMap((file): [string, Found][] => [
      [file.within, file],
      [posix.basename(file.within), file],
    ]),
  )
  const usedPictures = new Set<Found>()
  for (const { source, within, body, otherFields } of pages) {
    for (const text of [body, otherFields]) {
      replaceLinks(text, (link) => {
        const picture = pictureAt(link, within)
        if (picture) usedPictures.add(picture)
        else if (link.embeds && /\.(?!md$)\w{2,4}$/i.test(link.target))
          problems.push({ source, message: `${link.target} is not among the pictures.` })
        return undefined
      })
    }
  }
  return { pages, pictureAt, usedPictures, problems, gone: await goneFiles(job, pages) }
}

export type Vault = Awaited<ReturnType<typeof readVault>>
