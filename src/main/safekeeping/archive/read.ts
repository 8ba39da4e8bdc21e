import { statfs } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { buffer, json } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { crc32 } from 'node:zlib'
import type { Database } from 'better-sqlite3'
import { memoize, sumBy } from 'es-toolkit'
import { streamArray } from 'stream-json/streamers/stream-array.js'
import { type Entry, openPromise, type ZipFile } from 'yauzl'
import { z } from 'zod'
import { type Campaign, openCampaign, openCopy } from '../../campaign'
import { Refusal } from '../../rules/refusal'
import { moveIntoPlace, syncFile } from '../../store/disk'
import { migrate, MIGRATIONS } from '../../store/migrate'
import { createDatabase, needFreePath } from '../../store/open'
import { quoted } from '../../store/rowImages'
import { draftIn } from '../backups'
import { archivedTables, FORMAT, MANIFEST, type Progress, tableEntry } from './format'

/** The manifest and each picture are read whole. SQLite stores no larger value, so Starlane never writes one. */
const LARGEST_VALUE = 2 ** 29

const manifest = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })
const tableRow = z.record(z.string(), z.union([z.string(), z.number(), z.null()]))

/** Is told the share of its part of the work that is done, from 0 to 1. */
type Report = (share: number) => Promise<void> | undefined

/** An open zip, which reports how much of it has been read. */
class Archive {
  readonly bytes: number
  private bytesRead = 0

  constructor(
    private readonly zip: ZipFile,
    readonly entries: Map<string, Entry>,
    private readonly report: Report,
  ) {
    this.bytes = sumBy([...entries.values()], ({ uncompressedSize }) => uncompressedSize)
  }

  async *read(name: string, largest = Infinity): AsyncGenerator<Buffer> {
    const entry = this.entries.get(name)
    if (!entry || entry.uncompressedSize > largest) throw new Error(`${name} is missing, or too large.`)
    // yauzl checks an entry's size, and leaves its checksum to the caller.
    let checksum = 0
    for await (const chunk of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum)
      this.bytesRead += chunk.length
      yield chunk
      await this.report(this.bytesRead / this.bytes)
    }
    if (checksum !== entry.crc32) throw new Error(`${name} is damaged.`)
  }
}

async function loadTable(archive: Archive, sqlite: Database, table: string): Promise<void> {
  const insertOf = memoize((columns: string) => {
    const names = JSON.parse(columns) as string[]
    const marks = names.map(() => '?')
    return sqlite.prepare(`INSERT INTO ${quoted(table)} (${names.map(quoted).join()}) VALUES (${marks.join()})`)
  })
  sqlite.exec(`DELETE FROM ${quoted(table)}`)
  await pipeline(
    archive.read(tableEntry(table)),
    streamArray.withParserAsStream({ streamValues: false }),
    async (items: AsyncIterable<{ value: unknown }>) => {
      for await (const { value } of items) {
        const row = tableRow.parse(value)
        insertOf(JSON.stringify(Object.keys(row))).run(Object.values(row))
      }
    },
  )
}

/** An older archive is loaded in its own format, and then migrated. */
async function load(archive: Archive, version: number, path: string): Promise<void> {
  const sqlite = createDatabase(path, MIGRATIONS.slice(0, version))
  try {
    // Nothing else has this file open, so the transaction can outlast the pauses.
    sqlite.exec('PRAGMA foreign_keys = OFF; BEGIN')
    for (const table of archivedTables(sqlite)) await loadTable(archive, sqlite, table)
    if (sqlite.prepare('PRAGMA foreign_key_check').get()) throw new Error('A row has lost its parent.')
    if (!sqlite.prepare('SELECT 1 FROM campaign').get()) throw new Error('There is no campaign in it.')
    sqlite.exec('COMMIT')
    migrate(sqlite)
    const store = sqlite.prepare('INSERT INTO pictures VALUES (?, ?)')
    // The commits need not reach the disk one by one: the whole file is synced afterwards.
    sqlite.pragma('synchronous = OFF')
    for (const name of archive.entries.keys()) {
      const [, hash] = /^pictures\/([0-9a-f]{64})\./.exec(name) ?? []
      if (hash) store.run(hash, await buffer(archive.read(name, LARGEST_VALUE)))
    }
  } finally {
    sqlite.close()
  }
}

async function finish(path: string, report: Report): Promise<void> {
  await syncFile(path)
  const campaign = openCopy(path)
  const { file } = campaign
  try {
    const countOf = (table: string) =>
      file.sqlite
        .prepare(`SELECT count(*) FROM ${quoted(table)}`)
        .pluck()
        .get()
    const rows = sumBy(file.images.tables, (table) => countOf(table) as number)
    let indexed = 0
    for (const count of campaign.reindexing()) await report((indexed += count) / rows)
    // It is a new campaign, and shares no backups with the one that was archived.
    file.updateIdentity({ campaignId: crypto.randomUUID() })
  } finally {
    file.close()
  }
}

async function needRoomFor(bytes: number, folder: string): Promise<void> {
  const { bavail, bsize } = await statfs(folder)
  if (bytes > bavail * bsize)
    throw new Refusal(`The archive unpacks to ${Math.ceil(bytes / 2 ** 20)} MB, and the disk has no room for that.`)
}

async function unpack(zipPath: string, path: string, progress?: Progress): Promise<void> {
  const zip = await openPromise(zipPath, { autoClose: false })
  try {
    const entries = new Map<string, Entry>()
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry)
    const archive = new Archive(zip, entries, (share) => progress?.(Math.round(share * 700), 1000))
    const { version } = manifest.parse(await json(archive.read(MANIFEST, LARGEST_VALUE)))
    if (version > MIGRATIONS.length)
      throw new Refusal(`${basename(zipPath)} was made by a newer Starlane. Update Starlane to open it.`)
    await needRoomFor(archive.bytes, dirname(path))
    await load(archive, version, path)
    await finish(path, (share) => progress?.(700 + Math.round(share * 300), 1000))
  } finally {
    zip.close()
  }
}

/** Makes a new campaign file at `path`, which takes its name only when it is whole. */
export async function importArchive(zipPath: string, path: string, progress?: Progress): Promise<Campaign> {
  needFreePath(path)
  using draft = draftIn(dirname(path))
  try {
    await unpack(zipPath, draft.path, progress)
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException
    if (error instanceof Refusal || syscall || code === 'SQLITE_FULL') throw error
    throw new Refusal(`${basename(zipPath)} is not a whole Starlane archive, so nothing was imported.`)
  }
  needFreePath(path)
  await moveIntoPlace(draft.path, path)
  return openCampaign(path)
}
