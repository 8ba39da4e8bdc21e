// What a file knows about itself. It is outside undo, and no archive holds it.
import { basename } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import { z } from 'zod'
import { Damaged } from './faults'

const storedIdentity = z.object({
  /** The same in every copy and backup of a campaign, whatever the file is called. */
  campaignId: z.string(),
  /** Rises with each command, undo and redo, so the higher of two copies is the later. */
  revision: z.number(),
  /** Where its backups have been put, latest first. */
  backupFolders: z.preprocess((text) => JSON.parse(String(text)), z.array(z.string())),
})

export type Identity = z.output<typeof storedIdentity>

export function identityOf(sqlite: Database): Identity {
  const row = sqlite
    .prepare('SELECT campaign_id AS campaignId, revision, backup_folders AS backupFolders FROM identity')
    .get()
  try {
    return storedIdentity.parse(row)
  } catch {
    throw new Damaged(`${basename(sqlite.name)} is damaged. It has been left as it is.`)
  }
}

export function updateIdentity(sqlite: Database, changes: Partial<Identity>): void {
  const { campaignId, revision, backupFolders } = { ...identityOf(sqlite), ...changes }
  sqlite
    .prepare('UPDATE identity SET campaign_id = ?, revision = ?, backup_folders = ?')
    .run(campaignId, revision, JSON.stringify(backupFolders))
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
