// Backups: whole campaign files in a folder beside the campaign, each with a few facts about it.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { copyFile, rename } from 'node:fs/promises'
import { basename, dirname, join, parse } from 'node:path'
import type { Database } from 'better-sqlite3'
import { z } from 'zod'
import { EXTENSION } from '../store/open'
import { verify, verifyNow } from '../store/verify'
import { outlived } from './thinning'

export const REASONS = [
  'daily',
  'end of session',
  'before import',
  'before restore',
  'before migration',
  'before it was overwritten',
  'by hand',
] as const

const facts = z.object({ takenAt: z.number(), reason: z.enum(REASONS), gameDate: z.string().nullable() })

export type BackupFacts = z.output<typeof facts>

export interface Backup extends BackupFacts {
  path: string
  bytes: number
}

export const backupsFolder = (campaignPath: string, under = join(dirname(campaignPath), 'Starlane backups')): string =>
  join(under, parse(campaignPath).name)

const factsFile = (path: string) => `${path}.json`

/** Newest first. Only a backup that was verified has its facts beside it, and no other file is ever touched. */
export function backupsIn(folder: string): Backup[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(`.${EXTENSION}`)) : []
  const backups = names.flatMap((name) => {
    const path = join(folder, name)
    try {
      return { ...facts.parse(JSON.parse(readFileSync(factsFile(path), 'utf8'))), path, bytes: statSync(path).size }
    } catch {
      return []
    }
  })
  return backups.sort((a, b) => b.takenAt - a.takenAt)
}

function thinOut(folder: string, now: number): void {
  for (const { path } of outlived(backupsIn(folder), now))
    for (const file of [factsFile(path), path]) rmSync(file, { force: true })
}

function placeFor(folder: string, { takenAt, reason }: BackupFacts) {
  mkdirSync(folder, { recursive: true })
  const path = join(folder, `${new Date(takenAt).toISOString().replace(/[:.]/g, '-')} ${reason}.${EXTENSION}`)
  // One name for all, so that what an interrupted backup left is cleared by the next.
  const partial = join(folder, 'partial')
  for (const left of [partial, `${partial}-journal`]) rmSync(left, { force: true })
  return { path, partial }
}

/** Writes to a temporary name, verifies, renames, and only then thins out the older ones. */
async function keep(folder: string, about: BackupFacts, write: (to: string) => Promise<unknown>): Promise<string> {
  const { path, partial } = placeFor(folder, about)
  try {
    await write(partial)
    await verify(partial)
    await rename(partial, path)
  } finally {
    rmSync(partial, { force: true })
  }
  writeFileSync(factsFile(path), JSON.stringify(about))
  // What is about to be restored must not be thinned out first.
  if (about.reason !== 'before restore') thinOut(folder, about.takenAt)
  return path
}

/** Copies a little at a time, so that play goes on meanwhile. */
export const backUp = (sqlite: Database, about: BackupFacts): Promise<string> =>
  keep(backupsFolder(sqlite.name), about, (to) => sqlite.backup(to))

export const copyBackup = (path: string, about: BackupFacts, folder: string): Promise<string> =>
  keep(folder, about, (to) => copyFile(path, to))

/** For the rare moments at which nothing may happen until the backup is made. */
export function backUpOnTheSpot(sqlite: Database, about: BackupFacts, folder = backupsFolder(sqlite.name)): void {
  const { path, partial } = placeFor(folder, about)
  sqlite.prepare('VACUUM INTO ?').run(partial)
  verifyNow(partial)
  renameSync(partial, path)
  writeFileSync(factsFile(path), JSON.stringify(about))
}

export const backUpBeforeMigrating = (sqlite: Database): void =>
  backUpOnTheSpot(sqlite, { takenAt: Date.now(), reason: 'before migration', gameDate: null })

/** The newest that still passes its check. */
export async function newestGoodBackup(folders: string[]): Promise<Backup | undefined> {
  for (const backup of folders.flatMap(backupsIn).sort((a, b) => b.takenAt - a.takenAt)) {
    if (
      await verify(backup.path).then(
        () => backup.bytes > 0,
        () => false,
      )
    )
      return backup
  }
  return undefined
}

/** `path`, or the first of `name (tag)`, `name (tag 2)` and so on that no file has. */
export function freePath(path: string, tag: string): string {
  const named = (label: string) => join(dirname(path), `${basename(path, `.${EXTENSION}`)} (${label}).${EXTENSION}`)
  let free = path
  for (let copy = 1; existsSync(free); copy++) free = named(copy > 1 ? `${tag} ${copy}` : tag)
  return free
}
