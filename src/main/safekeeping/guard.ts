import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { type Campaign, openCampaign } from '../campaign'
import type { JobControl } from '../core/dispatcher'
import { type CallOptions, type Reply, replyTo, valueOf } from '../core/reply'
import { Refusal } from '../rules/refusal'
import { inPlainWords } from '../store/faults'
import { verify } from '../store/verify'
import {
  type Backup,
  type BackupFacts,
  backUp,
  backUpOnTheSpot,
  backupsFolder,
  backupsIn,
  copyBackup,
  freePath,
} from './backups'
import { Standby } from './standby'

export interface Surroundings {
  /** A second folder for backups, if the GM has chosen one. */
  secondFolder(): string | undefined
  /** Something that the GM should know, though they did not ask. */
  warn(message: string): void
  /** The campaign has been opened afresh, perhaps from another file. */
  reopened(): void
}

const DAY = 24 * 60 * 60 * 1000

const importsSomething = (name: string) => name.startsWith('import.') && !/preview/i.test(name)

function factsOf(campaign: Campaign, reason: BackupFacts['reason']): BackupFacts {
  const { text } = valueOf(campaign.callNow('clock.now')) as { text: string }
  return { takenAt: Date.now(), reason, gameDate: text }
}

export const foldersFor = (path: string, second: string | undefined): string[] => [
  backupsFolder(path),
  ...(second ? [backupsFolder(path, second)] : []),
]

/** Keeps one open campaign safe: backs it up, restores it, and rescues it if its file goes away. */
export class CampaignGuard {
  /** Backups run one after another. */
  private queue: Promise<unknown> = Promise.resolve()
  private standby: Standby

  constructor(
    public campaign: Campaign,
    private readonly around: Surroundings,
  ) {
    this.standby = new Standby(campaign.file)
  }

  get path(): string {
    return this.campaign.file.path
  }

  get backups(): Backup[] {
    return backupsIn(backupsFolder(this.path))
  }

  async call(name: string, input: unknown, options: CallOptions & JobControl = {}): Promise<Reply> {
    try {
      if (this.watchFile() === 'overwritten')
        throw new Refusal('The campaign was reloaded from its file, so that was not done.')
      // An import that asks a question is sent again, and has been backed up already.
      const first = !options.preview && !Object.keys(options.answers ?? {}).length
      if (importsSomething(name) && first) await this.backUp('before import')
    } catch (error) {
      return replyTo(error)
    }
    const reply = await this.campaign.call(name, input, options)
    if (name === 'sessions.end' && reply.status === 'done' && !options.preview)
      this.backUpInBackground('end of session')
    return reply
  }

  backUp(reason: BackupFacts['reason']): Promise<void> {
    const backup = this.queue.then(async () => {
      const about = factsOf(this.campaign, reason)
      const path = await backUp(this.campaign.file.sqlite, about)
      const second = this.around.secondFolder()
      if (!second) return
      const copy = existsSync(second) ? copyBackup(path, about, backupsFolder(this.path, second)) : Promise.reject()
      await copy.catch(() => this.around.warn(`The backup was made, but could not be copied to ${second}.`))
    })
    this.queue = backup.catch(() => undefined)
    return backup.catch((error: unknown) => {
      throw new Refusal(`The backup could not be made. ${(inPlainWords(error) as Error).message}`)
    })
  }

  private backUpInBackground(reason: BackupFacts['reason']): void {
    this.backUp(reason).catch((error: Error) => this.campaign.file.sqlite.open && this.around.warn(error.message))
  }

  /** Called in the pauses of play. A standby that cannot be written goes unsaid: the backup will fail too, and say why. */
  whileIdle(): void {
    this.queue = this.queue
      .then(() => this.standby.refresh())
      .catch(() => undefined)
      .then(() => Date.now() - (this.backups[0]?.takenAt ?? 0) >= DAY && this.backUpInBackground('daily'))
  }

  close(): void {
    this.campaign.file.close()
    this.standby.discard()
  }

  /** Resolves once every backup that was begun is finished. */
  async settled(): Promise<void> {
    for (let waitedFor; waitedFor !== this.queue;) await (waitedFor = this.queue)
  }

  /** The present state is backed up first, so that restoring that backup reverses this. */
  async restore(backup: string): Promise<void> {
    const { path } = this
    const partial = `${path}.restoring`
    try {
      await copyFile(backup, partial)
      await verify(partial)
      // Proves that this version of Starlane can open it, before anything is replaced.
      openCampaign(partial).file.close()
      await this.backUp('before restore')
      this.reopen(path, () => renameSync(partial, path))
    } catch (error) {
      throw inPlainWords(error, 'That backup')
    } finally {
      rmSync(partial, { force: true })
    }
  }

  private reopen(path: string, meanwhile?: () => void): void {
    this.close()
    try {
      meanwhile?.()
    } finally {
      this.campaign = openCampaign(path)
      this.standby = new Standby(this.campaign.file)
      this.around.reopened()
    }
  }

  /** Mends matters if something else has moved, deleted or replaced the file, and says what it found. */
  watchFile() {
    const { path } = this
    const state = this.campaign.file.onDisk()
    if (state === 'overwritten') {
      const rebuilt = this.standby.rebuild()
      if (rebuilt)
        backUpOnTheSpot(rebuilt.file.sqlite, factsOf(rebuilt, 'before it was overwritten'), backupsFolder(path))
      rebuilt?.file.close()
      this.reopen(path)
      const kept = rebuilt ? 'the campaign as it was a moment before' : 'the earlier states'
      this.around.warn(`Another program changed ${basename(path)}, so Starlane has reloaded it. Backups has ${kept}.`)
    } else if (state === 'gone') {
      // The open connection still reads the file that went away, wherever it is now.
      const rescued = freePath(path, 'rescued')
      mkdirSync(dirname(rescued), { recursive: true })
      this.campaign.file.sqlite.prepare('VACUUM INTO ?').run(`${rescued}.rescuing`)
      this.reopen(rescued, () => renameSync(`${rescued}.rescuing`, rescued))
      const fate = rescued === path ? 'moved or deleted' : 'replaced'
      this.around.warn(`${basename(path)} was ${fate} while it was open. Nothing is lost: play goes on in ${rescued}.`)
    }
    return state
  }
}

/** Opens a backup as a campaign of its own beside a file that cannot be opened, which is left as it is. */
export function recoverFrom(backup: string, damaged: string): Campaign {
  const path = freePath(damaged, 'restored')
  mkdirSync(dirname(path), { recursive: true })
  copyFileSync(backup, path)
  return openCampaign(path)
}
