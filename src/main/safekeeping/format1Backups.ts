// Backups made in format 1 do not say which campaign they are of, so that is worked out from their logs.
import { statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { attempt, uniq } from 'es-toolkit'
import { discard, namesIn } from '../store/disk'
import type { CampaignFile } from '../store/file'
import { peek } from '../store/identity'
import { type Backup, backupsFolder, backupsIn, writeFacts } from './backupList'

const HOUR = 60 * 60 * 1000

function readBackup({ path }: Backup) {
  const [, found] = attempt(() =>
    peek(path, (sqlite) => ({
      firstLines: sqlite
        .prepare<[], [number, number]>('SELECT id, real_at FROM entries ORDER BY id LIMIT 20')
        .raw()
        .all(),
      // As the migration to format 2 counts it.
      revision: sqlite.prepare<[], number>('SELECT coalesce(sum(seq), 0) FROM sqlite_sequence').pluck().get()!,
    })),
  )
  return found ?? { firstLines: [], revision: 0 }
}

/** A log line's id and the millisecond of its writing are the same in every copy. Undefined if no id is in both. */
function sharesLog({ sqlite }: CampaignFile, lines: [number, number][]): boolean | undefined {
  const writtenAt = sqlite.prepare<[number], number>('SELECT real_at FROM entries WHERE id = ?').pluck()
  const inBoth = lines.filter(([id]) => writtenAt.get(id) !== undefined)
  return inBoth.length ? inBoth.some(([id, realAt]) => writtenAt.get(id) === realAt) : undefined
}

/**
 * Marks this campaign's backups as its own, in every folder under `parents`, and returns the folders that had any.
 * Where the logs cannot tell, the folder's name decides.
 */
export function adoptFormat1Backups(file: CampaignFile, parents: string[]): string[] {
  const { campaignId } = file.identity
  const name = basename(backupsFolder(file.path))
  const folders = uniq(parents).flatMap((parent) => namesIn(parent).map((each) => join(parent, each)))
  const adopted: string[] = []
  let wentBack = false
  for (const backup of backupsIn(...folders).filter((each) => !each.campaignId)) {
    const { firstLines, revision } = readBackup(backup)
    const folder = dirname(backup.path)
    if (!(sharesLog(file, firstLines) ?? basename(folder) === name)) continue
    // The GM knows of the play that a restore or a reload left behind, so it is not announced as newer.
    wentBack ||= backup.reason === 'before restore' || backup.reason === 'before it was overwritten'
    attempt(() =>
      writeFacts(backup.path, { ...backup, campaignId, revision: wentBack ? 0 : revision, source: file.path }),
    )
    adopted.push(folder)
  }
  return uniq(adopted)
}

/** Whole copies of the campaign, secrets and all, that Starlane 0.1 left behind when it was killed. */
export function clearFormat1Leftovers(campaignPath: string): void {
  const folder = backupsFolder(campaignPath)
  const besideFile = ['restoring', 'rescuing', 'importing'].map((ending) => `${campaignPath}.${ending}`)
  const amongBackups = ['partial', 'standby', 'standby-partial'].map((name) => join(folder, name))
  for (const path of [...besideFile, ...amongBackups]) {
    discard(path)
    discard(`${path}-journal`)
  }
  for (const name of namesIn(tmpdir()).filter((each) => /^starlane-\w{6}$/.test(each))) {
    const path = join(tmpdir(), name)
    const inside = namesIn(path)
    const isSnapshot = inside.length > 0 && inside.every((each) => /^snapshot(-journal)?$/.test(each))
    if (isSnapshot && Date.now() - statSync(path).mtimeMs > HOUR) discard(path)
  }
}
