// Finding a campaign's backups. Each is a whole campaign file, with a few facts in a JSON file beside it.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, parse } from 'node:path'
import { writeFileSync } from 'atomically'
import { maxBy, uniq } from 'es-toolkit'
import { z } from 'zod'
import { discard, namesIn, syncFolder } from '../store/disk'
import { EXTENSION } from '../store/open'

const backupFacts = z.object({
  takenAt: z.number(),
  reason: z.enum([
    'daily',
    'end of session',
    'before import',
    'before restore',
    'before migration',
    'before it was overwritten',
    'before it was damaged',
    'by hand',
  ]),
  gameDate: z.string().nullable(),
  /** A format 1 backup lacks this and the next two until its campaign adopts it. */
  campaignId: z.string().optional(),
  revision: z.number().optional(),
  /** The path that the campaign had. */
  source: z.string().optional(),
  /** The id of another campaign that took this one's place. It lists the backup too, as the way back. */
  replacedBy: z.string().optional(),
  /** An older copy was opened after it, so it is the only copy of some play. */
  superseded: z.boolean().optional(),
})

export type BackupFacts = z.output<typeof backupFacts>

export interface Backup extends BackupFacts {
  path: string
  bytes: number
}

const BACKUPS = 'Starlane backups'

/** Where new backups of the file at that path go. */
export const backupsFolder = (campaignPath: string, under = join(dirname(campaignPath), BACKUPS)): string =>
  join(under, parse(campaignPath).name)

/** The folders that a file names may be a stranger's, and to look into a network share is to contact its host. */
const isLocalBackupsFolder = (folder: string) =>
  isAbsolute(folder) && !/^[\\/]{2}|\?/.test(folder) && basename(dirname(folder)) === BACKUPS

/** Under each name that the campaign has had: beside it, where it used to be, and in the second folder. */
export function foldersToSearch(campaignPath: string, formerFolders: string[], secondFolder?: string): string[] {
  const present = backupsFolder(campaignPath)
  // They may have been written on another system, with either kind of slash.
  const names = [present, ...formerFolders].flatMap((folder) => /[^\\/]+$/.exec(folder)?.[0] ?? [])
  const under = (parent: string) => names.map((name) => join(parent, name))
  return uniq([
    ...under(dirname(present)),
    ...formerFolders.filter(isLocalBackupsFolder),
    ...(secondFolder ? under(secondFolder) : []),
  ])
}

const factsFile = (path: string) => `${path}.json`

export function writeFacts(path: string, facts: BackupFacts): void {
  writeFileSync(factsFile(path), JSON.stringify(backupFacts.parse(facts)))
  syncFolder(dirname(path))
}

export function removeBackup({ path }: Backup): void {
  discard(path)
  // While it still has its facts, a backup that could not be removed is tried again.
  if (!existsSync(path)) discard(factsFile(path))
}

function backupAt(path: string): Backup[] {
  try {
    const facts = backupFacts.parse(JSON.parse(readFileSync(factsFile(path), 'utf8')))
    return [{ ...facts, path, bytes: statSync(path).size }]
  } catch {
    return []
  }
}

/** Of any campaign, newest first. Only a backup that was verified has facts, and no other file is ever touched. */
export function backupsIn(...folders: string[]): Backup[] {
  const paths = folders.flatMap((folder) => namesIn(folder).map((name) => join(folder, name)))
  return paths
    .filter((path) => path.endsWith(`.${EXTENSION}`))
    .flatMap(backupAt)
    .sort((a, b) => b.takenAt - a.takenAt)
}

/** Made from a copy of the campaign that still lies elsewhere, and that has a history of its own. */
export const isOfAnotherCopy = ({ source }: Backup, campaignPath: string): boolean =>
  source !== undefined && source !== campaignPath && existsSync(source)

export const furthestPlayed = (backups: Backup[]): Backup | undefined => maxBy(backups, ({ revision }) => revision ?? 0)
