import { existsSync, mkdirSync, statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import { Refusal } from '../rules/refusal'
import { Damaged, foreignFile, inPlainWords } from './faults'
import { formatVersion, migrate, MIGRATIONS } from './migrate'

export const EXTENSION = 'starlane'

/** "STLN". */
const APPLICATION_ID = 0x53544c4e

/** Takes the file for this connection alone. The write is rolled back, and only proves that writing is allowed. */
function claim(sqlite: Database): void {
  sqlite.pragma('locking_mode = EXCLUSIVE')
  sqlite.exec(`BEGIN EXCLUSIVE; PRAGMA user_version = ${formatVersion(sqlite)}; ROLLBACK`)
}

function connect(path: string, prepare: (sqlite: Database) => void): Database {
  let sqlite: Database | undefined
  try {
    mkdirSync(dirname(path), { recursive: true })
    sqlite = new Sqlite(path, { timeout: 250 })
    // SQLite's own advice for files that may come from anyone.
    sqlite.pragma('trusted_schema = OFF')
    sqlite.pragma('cell_size_check = ON')
    sqlite.pragma('synchronous = EXTRA')
    sqlite.pragma('foreign_keys = ON')
    prepare(sqlite)
    return sqlite
  } catch (error) {
    sqlite?.close()
    throw inPlainWords(error, basename(path))
  }
}

export function needFreePath(path: string): void {
  if (existsSync(path)) throw new Refusal(`There is already a file named ${basename(path)} in that folder.`)
}

export function createDatabase(path: string, migrations = MIGRATIONS): Database {
  needFreePath(path)
  return connect(path, (sqlite) => {
    claim(sqlite)
    sqlite.pragma(`application_id = ${APPLICATION_ID}`)
    migrate(sqlite, migrations)
  })
}

export interface Opening {
  migrations?: readonly string[]
  /** Runs first, where the file is of an older format. */
  beforeMigrating?: (sqlite: Database) => void
}

function checkFile(sqlite: Database, name: string, newest: number): void {
  if (sqlite.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw foreignFile(name)
  if (formatVersion(sqlite) > newest)
    throw new Refusal(`${name} was saved by a newer Starlane. Update Starlane to open it.`)
  // A campaign holds data alone, under plain names. SQLite reads `type` in any case, so only what is allowed is listed.
  const odd = `SELECT 1 FROM sqlite_schema WHERE type NOT IN ('table', 'index') OR name GLOB '*[^A-Za-z0-9_]*'`
  if (sqlite.prepare(odd).get()) {
    throw new Damaged(`${name} has been altered by another program, and holds code. It has been left as it is.`)
  }
}

export function openDatabase(path: string, { migrations = MIGRATIONS, beforeMigrating }: Opening = {}): Database {
  const name = basename(path)
  if (!existsSync(path)) throw new Damaged(`${name} is not in ${dirname(path)}. It may have been moved or renamed.`)
  if (!statSync(path).isFile()) throw foreignFile(name)
  return connect(path, (sqlite) => {
    checkFile(sqlite, name, migrations.length)
    // A rollback journal leaves every commit in the one file, so a copy of it is a whole campaign.
    sqlite.pragma('journal_mode = DELETE')
    claim(sqlite)
    if (formatVersion(sqlite) === migrations.length) return
    beforeMigrating?.(sqlite)
    try {
      migrate(sqlite, migrations)
    } catch (error) {
      throw new Refusal(
        `${name} could not be brought up to this version of Starlane, and is unchanged. ${(error as Error).message}`,
      )
    }
  })
}
