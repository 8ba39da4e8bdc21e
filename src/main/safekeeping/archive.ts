// The whole campaign as JSON and pictures in one zip. docs/file-format.md describes it.
import { mkdtempSync, renameSync, rmSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { writeFile } from 'atomically'
import Sqlite, { type Database } from 'better-sqlite3'
import { chunk, sumBy } from 'es-toolkit'
import { type AsyncZippable, strFromU8, strToU8, unzip, type UnzipFileInfo, zip } from 'fflate'
import { z } from 'zod'
import { type Campaign, openCampaign } from '../campaign'
import { formatOf } from '../features/campaign/pictures'
import { Refusal } from '../rules/refusal'
import { formatVersion, migrate, MIGRATIONS } from '../store/migrate'
import { createDatabase, needFreePath } from '../store/open'
import { quoted, tablesIn } from '../store/rowImages'

const FORMAT = 'starlane-archive'
const LIMITS = { zippedGb: 1, unzippedGb: 2 }
const ROWS_AT_A_TIME = 1000

const manifest = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })
const rows = z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()])))
const list = z.array(z.unknown())

type Progress = (done: number, of: number) => Promise<void>

/** Undo's history is left out; the next ids are kept, so that none is ever used twice. */
const archivedTables = (sqlite: Database) => [...tablesIn(sqlite).keys(), 'sqlite_sequence']

async function tableText(sqlite: Database, table: string, pause: () => Promise<void>): Promise<Uint8Array> {
  const chunks = [strToU8('[')]
  const page = sqlite.prepare<[number], Record<string, unknown>>(
    `SELECT rowid AS "~", * FROM ${quoted(table)} WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_A_TIME}`,
  )
  for (let found = page.all(-1); found.length; found = page.all(found.at(-1)!['~'] as number)) {
    chunks.push(
      strToU8(
        `${chunks.length > 1 ? ',' : ''}\n${found.map((row) => JSON.stringify({ ...row, '~': undefined })).join(',\n')}`,
      ),
    )
    await pause()
  }
  return Buffer.concat([...chunks, strToU8('\n]\n')])
}

/** It is read from a snapshot, so play can go on meanwhile and the archive is still of one moment. */
export async function exportArchive(live: Database, path: string, progress: Progress): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'starlane-'))
  try {
    await live.backup(join(folder, 'snapshot'))
    const sqlite = new Sqlite(join(folder, 'snapshot'))
    const files: AsyncZippable = {
      'manifest.json': strToU8(JSON.stringify({ format: FORMAT, version: formatVersion(sqlite) })),
    }
    try {
      const tables = archivedTables(sqlite)
      for (const [index, table] of tables.entries()) {
        files[`tables/${table}.json`] = await tableText(sqlite, table, () => progress(index, tables.length))
      }
      for (const { hash, bytes } of sqlite
        .prepare<[], { hash: string; bytes: Buffer }>('SELECT * FROM pictures')
        .iterate()) {
        // The name comes from the file, which may be a stranger's.
        if (/^[0-9a-f]{64}$/.test(hash))
          files[`pictures/${hash}.${formatOf(bytes)?.split('/')[1]}`] = [bytes, { level: 0 }]
      }
    } finally {
      sqlite.close()
    }
    await writeFile(path, await promisify(zip)(files))
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

async function unpack(archive: string) {
  if ((await stat(archive)).size > LIMITS.zippedGb * 2 ** 30)
    throw new Refusal(`An archive can be at most ${LIMITS.zippedGb} GB.`)
  let size = 0
  const filter = ({ originalSize }: UnzipFileInfo) => (size += originalSize) <= LIMITS.unzippedGb * 2 ** 30
  const zipped = await readFile(archive)
  const files = await new Promise<Record<string, Uint8Array>>((resolve, reject) =>
    unzip(zipped, { filter }, (error, unzipped) => (error ? reject(error) : resolve(unzipped))),
  )
  if (size > LIMITS.unzippedGb * 2 ** 30) throw new Refusal(`An archive can unpack to at most ${LIMITS.unzippedGb} GB.`)
  return files
}

/** Pauses after each batch of rows, with how many it held. */
function* fill(sqlite: Database, tables: Map<string, unknown[]>, files: Record<string, Uint8Array>): Generator<number> {
  // Nothing else has this file open, so the transaction can outlast the pauses.
  sqlite.exec('BEGIN; PRAGMA defer_foreign_keys = ON')
  for (const [table, all] of tables) {
    const columns = Object.keys(all[0] ?? {})
    if (!all.length) continue
    sqlite.exec(`DELETE FROM ${quoted(table)}`)
    const insert = sqlite.prepare(
      `INSERT INTO ${quoted(table)} (${columns.map(quoted).join()}) VALUES (${columns.map(() => '?').join()})`,
    )
    for (const batch of chunk(all, ROWS_AT_A_TIME)) {
      for (const row of rows.parse(batch)) insert.run(columns.map((column) => row[column]))
      yield batch.length
    }
  }
  for (const [name, bytes] of Object.entries(files)) {
    const [, hash] = /^pictures\/([0-9a-f]{64})\./.exec(name) ?? []
    if (hash) sqlite.prepare('INSERT INTO pictures VALUES (?, ?)').run(hash, bytes)
  }
  sqlite.exec('COMMIT')
}

/** Makes a new campaign file at `path`. An older archive is loaded in its own format, and then migrated. */
export async function importArchive(archive: string, path: string, progress?: Progress): Promise<Campaign> {
  needFreePath(path)
  // It takes its name only when it is whole.
  const partial = `${path}.importing`
  const discard = () => [partial, `${partial}-journal`].forEach((file) => rmSync(file, { force: true }))
  let sqlite: Database | undefined
  let campaign: Campaign | undefined
  try {
    const files = await unpack(archive)
    const json = (name: string): unknown => JSON.parse(strFromU8(files[name] ?? strToU8('null')))
    const { version } = manifest.parse(json('manifest.json'))
    if (version > MIGRATIONS.length)
      throw new Refusal(`${basename(archive)} was made by a newer Starlane. Update Starlane to open it.`)
    discard()
    sqlite = createDatabase(partial, MIGRATIONS.slice(0, version))
    const tables = new Map(archivedTables(sqlite).map((table) => [table, list.parse(json(`tables/${table}.json`))]))
    // Each row is stored, and then indexed.
    const steps = 2 * sumBy([...tables.values()], (all) => all.length)
    let done = 0
    for (const count of fill(sqlite, tables, files)) await progress?.((done += count), steps)
    migrate(sqlite)
    sqlite.close()
    campaign = openCampaign(partial)
    for (const count of campaign.reindexing()) await progress?.((done += count), steps)
    campaign.file.close()
    renameSync(partial, path)
    return openCampaign(path)
  } catch (error) {
    campaign?.file.close()
    if (sqlite?.close()) discard()
    if (
      error instanceof Refusal ||
      (error as { syscall?: string }).syscall ||
      (error as { code?: string }).code === 'SQLITE_FULL'
    )
      throw error
    throw new Refusal(`${basename(archive)} is not a whole Starlane archive, so nothing was imported.`)
  }
}
