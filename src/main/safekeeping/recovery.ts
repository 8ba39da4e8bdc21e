// Standing in for a file that cannot be opened, or that went away while it was open.
import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { attempt, attemptAsync } from 'es-toolkit'
import { type Campaign, openCampaign, openCopy } from '../campaign'
import { moveIntoPlace } from '../store/disk'
import { beganInFormat1, identityOf, peek } from '../store/identity'
import { EXTENSION } from '../store/open'
import { verify } from '../store/verify'
import { type Backup, backupsIn, foldersToSearch } from './backupList'
import { copyVerified, draftIn } from './backups'

/** `path`, or the first of `name (tag)`, `name (tag 2)` and so on that no file has. */
export function freePath(path: string, tag: string): string {
  const named = (label: string) => join(dirname(path), `${basename(path, `.${EXTENSION}`)} (${label}).${EXTENSION}`)
  let free = path
  for (let copy = 1; existsSync(free); copy++) free = named(copy > 1 ? `${tag} ${copy}` : tag)
  return free
}

/** What was known of a campaign when it was last open. */
export interface LastKnown {
  campaignId?: string
  backupFolders?: string[]
}

/** The newest backup that passes its check, of the campaign that was at `path`. */
export async function newestGoodBackup(path: string, known: LastKnown = {}, secondFolder?: string) {
  const [, readable] = attempt(() => peek(path, identityOf))
  const { campaignId, backupFolders = [] } = readable ?? known
  const all = backupsIn(...foldersToSearch(path, backupFolders, secondFolder))
  const id = campaignId ?? all[0]?.campaignId
  const mayBeFormat1 = !id || beganInFormat1(id)
  for (const backup of all.filter((each) => (each.campaignId ? each.campaignId === id : mayBeFormat1))) {
    const [fault] = await attemptAsync(() => verify(backup.path))
    if (!fault && backup.bytes > 0) return backup
  }
  return undefined
}

/** Makes a backup ready to take a campaign's place: in the present format, and knowing where its fellows are. */
export function prepareCopy(copy: string, backup: Backup, knownFolders: string[]): void {
  const { file } = openCopy(copy)
  try {
    const { campaignId, backupFolders } = file.identity
    file.updateIdentity({
      campaignId: backup.campaignId ?? campaignId,
      backupFolders: [...new Set([...knownFolders, ...backupFolders, dirname(backup.path)])],
    })
  } finally {
    file.close()
  }
}

/** Opens a backup as a file of its own beside one that cannot be opened, which is left as it is. */
export async function recoverFrom(backup: Backup, damaged: string): Promise<Campaign> {
  using copy = draftIn(dirname(damaged))
  await copyVerified(backup.path, copy)
  prepareCopy(copy.path, backup, [])
  const path = freePath(damaged, 'restored')
  await moveIntoPlace(copy.path, path)
  return openCampaign(path)
}
