// Each export of a whole campaign, a backup, and each import into a new campaign, timed once in the real app.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Gm } from '../e2e/app'
import { chanceFrom } from '../support/chance'
import { statBlock } from '../support/moves/imports'
import { finish, sendFrom } from './everyday'

const TABLES = ['systems', 'lanes', 'characters', 'ships', 'bonds', 'trips', 'navData']

export async function timeTransfers(gm: Gm, seed: string): Promise<Record<string, number>> {
  const times = {}
  const send = sendFrom(gm)
  async function time(label: string, name: string, input?: object) {
    const { ms, value } = await finish(send, name, input)
    times[label] = Math.round(ms)
    return value
  }
  /** The page may name only a path that the GM has picked. */
  async function picked(name: string): Promise<string> {
    await gm.willPick(join(gm.home, name))
    return (await finish(send, 'app.pickFolder')).value
  }
  const folder = (name: string) => (mkdirSync(join(gm.home, name)), picked(name))

  await time('backup, with its check', 'backups.make')
  for (const format of ['markdown', 'html', 'bbcode', 'discord'])
    await time(`export ${format}`, 'export.save', { format, audience: 'gm', path: await picked(`story.${format}`) })
  await time('export obsidian', 'export.save', { format: 'obsidian', audience: 'gm', path: await folder('whole') })
  await time('export pdf, one session', 'export.save', { format: 'pdf', from: 1, to: 1, path: await picked('one.pdf') })
  const vault = await folder('vault')
  await finish(send, 'export.save', { format: 'obsidian', audience: 'gm', from: 1, to: 100, path: vault })
  const tables = await folder('tables')
  for (const kind of TABLES)
    await time(`export ${kind} as CSV`, 'export.table', { kind, path: await picked(`tables/${kind}.csv`) })
  const archive = await picked('archive.zip')
  await time('export archive', 'archive.export', { path: archive })

  await finish(send, 'app.create', { name: 'Imported' })
  await time('import those CSV files', 'import.tables', { paths: [tables], existing: 'skip' })
  await time('import a vault of 100 sessions', 'import.notes', { paths: [vault], existing: 'skip' })
  const any = chanceFrom(seed)
  const text = any.times(200, 200, () => statBlock(any)).join('\n\n')
  const { records } = await time('read 200 stat blocks', 'import.preview', { text })
  await time('import 200 stat blocks', 'import.statBlocks', { records, existing: 'skip' })
  await time('import archive', 'archive.import', { path: archive })
  return times
}
