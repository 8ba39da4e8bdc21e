import { dirname } from 'node:path'
import { attempt, isEqual, uniq, uniqBy } from 'es-toolkit'
import { clearScratch } from '../store/disk'
import type { CampaignFile } from '../store/file'
import { beganInFormat1 } from '../store/identity'
import {
  type Backup,
  backupsFolder,
  backupsIn,
  foldersToSearch,
  furthestPlayed,
  isOfAnotherCopy,
  removeBackup,
  writeFacts,
} from './backupList'
import { adoptFormat1Backups, clearFormat1Leftovers } from './format1Backups'
import { outlived } from './thinning'

export interface BackupPlaces {
  /** A second folder for backups, if the GM has chosen one. */
  secondFolder(): string | undefined
  /** Where campaigns were lately opened from. One that was moved in format 1 left its backups there. */
  recentPaths(): string[]
}

const FOLDERS_REMEMBERED = 20

/** The backups of one open campaign, under whatever names and in whatever places it has been. */
export class BackupHistory {
  constructor(
    private readonly file: CampaignFile,
    private readonly places: BackupPlaces,
  ) {}

  private get folders(): string[] {
    return foldersToSearch(this.file.path, this.file.identity.backupFolders, this.places.secondFolder())
  }

  /** Newest first. One that is also in the second folder is listed once. */
  list(): Backup[] {
    const { campaignId } = this.file.identity
    const own = backupsIn(...this.folders).filter((each) => [each.campaignId, each.replacedBy].includes(campaignId))
    return uniqBy(own, ({ takenAt, reason }) => `${takenAt} ${reason}`)
  }

  /** Leaves out what was made from another copy of the campaign. */
  ofThisFile(folders = this.folders): Backup[] {
    const { campaignId } = this.file.identity
    return backupsIn(...folders).filter(
      (each) => each.campaignId === campaignId && !isOfAnotherCopy(each, this.file.path),
    )
  }

  /** The file keeps the list, so that it finds its backups after it has been renamed or moved. */
  rememberFolders(folders: string[]): void {
    const known = this.file.identity.backupFolders
    const backupFolders = uniq([...folders, ...known]).slice(0, FOLDERS_REMEMBERED)
    if (!isEqual(backupFolders, known)) this.file.updateIdentity({ backupFolders })
  }

  /** Clears what a kill left behind, and on a first opening since format 1 takes over the backups of that time. */
  tidy(): void {
    const { path, identity } = this.file
    for (const folder of [dirname(path), ...foldersToSearch(path, identity.backupFolders)]) clearScratch(folder)
    if (!beganInFormat1(identity.campaignId) || identity.backupFolders.length) return
    clearFormat1Leftovers(path)
    this.adoptOlderBackups()
    this.rememberFolders([backupsFolder(path)])
  }

  adoptOlderBackups(): void {
    if (!beganInFormat1(this.file.identity.campaignId)) return
    const parents = [this.file.path, ...this.places.recentPaths()].map((path) => dirname(backupsFolder(path)))
    const second = this.places.secondFolder()
    this.rememberFolders(adoptFormat1Backups(this.file, second ? [...parents, second] : parents))
  }

  /** A backup with more play in it than the file has. It is marked, so that it is never thinned out. */
  findNewer(): Backup | undefined {
    const { revision } = this.file.identity
    const newer = furthestPlayed(this.ofThisFile().filter((each) => (each.revision ?? 0) > revision))
    if (newer && !newer.superseded) attempt(() => writeFacts(newer.path, { ...newer, superseded: true }))
    return newer
  }

  /** The GM has chosen this state, so no backup counts as newer than it. */
  markAsLatest(): void {
    const revision = furthestPlayed(this.ofThisFile())?.revision ?? 0
    if (revision > this.file.identity.revision) this.file.updateIdentity({ revision: revision + 1 })
  }

  /** The second folder is thinned by itself, since it may have been unplugged for some of the backups. */
  thinOut(): void {
    const second = this.places.secondFolder()
    const inSecond = this.folders.filter((folder) => dirname(folder) === second)
    const others = this.folders.filter((folder) => !inSecond.includes(folder))
    for (const folders of [others, inSecond]) outlived(this.ofThisFile(folders), Date.now()).forEach(removeBackup)
  }
}
