import { existsSync, mkdirSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import { Refusal } from '../rules/refusal'
import { formatVersion, migrate, MIGRATIONS } from './migrate'

export const EXTENSION = 'starlane'

/** "STLN". */
const APPLICATION_ID = 0x53544c4e

function connect(path: string, prepare: (sqlite: Database) => void): Database {
  const sqlite = new Sqlite(path, { timeout: 250 })
  try {
    sqlite.pragma('trusted_schema = OFF')
    prepare(sqlite)
    // A rollback journal leaves every commit in the one file, so a copy of it is a whole campaign.
    sqlite.pragma('journal_mode = DELETE')
    sqlite.pragma('synchronous = EXTRA')
    sqlite.pragma('foreign_keys = ON')
    migrate(sqlite)
    return sqlite
  } catch (error) {
    sqlite.close()
    throw error
  }
}

export function createDatabase(path: string): Database {
  if (existsSync(path)) throw new Refusal(`There is already a file named ${basename(path)} in that folder.`)
  mkdirSync(dirname(path), { recursive: true })
  return connect(path, (sqlite) => sqlite.pragma(`application_id = ${APPLICATION_ID}`))
}

export function openDatabase(path: string): Database {
  const name = basename(path)
  if (!existsSync(path)) throw new Refusal(`${name} is not in ${dirname(path)}. It may have been moved or renamed.`)
  const foreign = new Refusal(`${name} is not a Starlane campaign. It has been left as it is.`)
  try {
    return connect(path, (sqlite) => {
      if (sqlite.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw foreign
      if (formatVersion(sqlite) > MIGRATIONS.length) {
        throw new Refusal(`${name} was saved by a newer Starlane. Update Starlane to open it.`)
      }
    })
  } catch (error) {
    throw error instanceof Sqlite.SqliteError && error.code === 'SQLITE_NOTADB' ? foreign : error
  }
}
