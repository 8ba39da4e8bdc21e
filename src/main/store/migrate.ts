import type { Database } from 'better-sqlite3'
import search1 from './migrations/1-search.sql?raw'
import tables1 from './migrations/1.sql?raw'

// Each file is one topic's part of the step, and they run in the order of their names.
const parts2 = import.meta.glob<string>('./migrations/2/*.sql', { query: '?raw', import: 'default', eager: true })

/** Migration n takes a file from format version n − 1 to n. */
export const MIGRATIONS = [tables1 + search1, Object.values(parts2).join('\n')]

export const formatVersion = (sqlite: Database): number => sqlite.pragma('user_version', { simple: true }) as number

/** Brings a file up to the newest format, wholly or not at all. */
export function migrate(sqlite: Database, migrations: readonly string[] = MIGRATIONS): void {
  const pending = migrations.slice(formatVersion(sqlite))
  if (!pending.length) return
  // With foreign keys on, rebuilding a table would delete its children. The pragma is ignored inside a transaction.
  sqlite.pragma('foreign_keys = OFF')
  try {
    sqlite.transaction(() => {
      for (const migration of pending) sqlite.exec(migration)
      const orphans = sqlite.pragma('foreign_key_check') as unknown[]
      if (orphans.length) throw new Error(`The migration would leave ${orphans.length} rows without their parent.`)
      sqlite.pragma(`user_version = ${migrations.length}`)
    })()
  } finally {
    sqlite.pragma('foreign_keys = ON')
  }
}
