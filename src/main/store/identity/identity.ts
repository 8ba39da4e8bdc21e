// What a file knows about itself. It is outside undo, and no archive holds it.
import { basename } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import { drizzle } from 'drizzle-orm/better-sqlite3'
import { z } from 'zod'
import { Damaged } from '../faults'
import { identity } from './tables'

const validIdentity = z.object({ campaignId: z.string(), revision: z.number(), backupFolders: z.array(z.string()) })

export type Identity = z.output<typeof validIdentity>

const dbOf = (client: Database) => drizzle({ client, casing: 'snake_case' })

export function identityOf(sqlite: Database): Identity {
  try {
    return validIdentity.parse(dbOf(sqlite).select().from(identity).get())
  } catch (error) {
    if (!(error instanceof z.ZodError || error instanceof SyntaxError)) throw error
    throw new Damaged(`${basename(sqlite.name)} is damaged. It has been left as it is.`)
  }
}

export function updateIdentity(sqlite: Database, changes: Partial<Identity>): void {
  dbOf(sqlite).update(identity).set(changes).run()
}

/** Whether it began in format 1, whose backups do not say which campaign they are of. */
export const beganInFormat1 = (campaignId: string): boolean => campaignId.startsWith('format-1:')

/** Reads from a file without changing it. Throws if it cannot be read. */
export function peek<T>(path: string, read: (sqlite: Database) => T): T {
  const sqlite = new Sqlite(path, { readonly: true, fileMustExist: true, timeout: 0 })
  try {
    sqlite.pragma('trusted_schema = OFF')
    return read(sqlite)
  } finally {
    sqlite.close()
  }
}
