// TiddlyWiki, holding a campaign's log with a tiddler for each entry.
import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdtempSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { binOf, root, tell } from '../../scripts/setup/shell.mjs'
import type { Campaign } from '../../src/main/campaign'
import { plainText } from '../../src/main/core'
import { playing } from '../../src/main/sample/script'

const READY_MARK = {
  title: '$:/bench/ready.js',
  type: 'application/javascript',
  'module-type': 'startup',
  text: `Object.assign(exports, { name: 'ready', platforms: ['browser'], after: ['render'], synchronous: true,
    startup: () => void performance.mark('ready') })`,
}

function* tiddlersOf(campaign: Campaign) {
  const linesBefore = (before?: number) => playing(campaign)('log.list', { before, limit: 10_000 })
  for (let lines = linesBefore(); lines.length; lines = linesBefore(lines.at(-1)!.id))
    yield* lines.map(({ id, text }) => ({ title: `Entry ${id}`, text: plainText(text) }))
}

/** The empty edition with the entries added, saved by TiddlyWiki itself as its usual single file. */
export function wikiOf(campaign: Campaign, path: string, folder: string): string {
  if (existsSync(path)) return path
  tell('building the wiki, which later runs will reuse.')
  const work = mkdtempSync(join(folder, 'wiki-'))
  writeFileSync(join(work, 'entries.json'), JSON.stringify([READY_MARK, ...tiddlersOf(campaign)]))
  execFileSync(process.execPath, [
    binOf('tiddlywiki'),
    join(root, 'node_modules/tiddlywiki/editions/empty'),
    '--load',
    join(work, 'entries.json'),
    '--output',
    work,
    '--build',
    'index',
  ])
  copyFileSync(join(work, 'index.html'), `${path}.draft`)
  renameSync(`${path}.draft`, path)
  return path
}

/** Its search alone, in its own page: without the sorting and drawing that its search box adds. */
export const searchWiki = (page: Page, text: string): Promise<number> =>
  page.evaluate((text) => {
    const start = performance.now()
    globalThis.$tw.wiki.filterTiddlers(`[!is[system]search[${text}]limit[50]]`)
    return performance.now() - start
  }, text)
