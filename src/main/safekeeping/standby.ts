import { mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type Campaign, openCampaign } from '../campaign'
import type { CampaignFile } from '../store/file'
import type { RowChange } from '../store/tables'
import { backupsFolder } from './backups'

/** After so many changed rows a new copy is made, so that memory stays flat. */
const MOST_CHANGES = 20_000

/**
 * A copy of the open campaign, and the rows changed since. A program that writes over the file
 * destroys what the connection reads, and these two can then rebuild it.
 */
export class Standby {
  private readonly path: string
  private since: RowChange[] | undefined
  private pictures = 0

  constructor(private readonly file: CampaignFile) {
    this.path = join(backupsFolder(file.path), 'standby')
    file.onCommit = (changes) => {
      if (this.since && this.since.length + changes.length > MOST_CHANGES) this.since = undefined
      this.since?.push(...changes)
    }
  }

  async refresh(): Promise<void> {
    // Pictures are not among the changed rows.
    const pictures = () => this.file.sqlite.prepare('SELECT count(*) FROM pictures').pluck().get() as number
    if (this.since && this.since.length < MOST_CHANGES / 2 && pictures() === this.pictures) return
    const partial = `${this.path}-partial`
    mkdirSync(dirname(partial), { recursive: true })
    rmSync(partial, { force: true })
    await this.file.sqlite.backup(partial)
    renameSync(partial, this.path)
    this.since = []
    this.pictures = pictures()
  }

  /** The campaign as of its last command, without its undo history, if a copy was ready. */
  rebuild(): Campaign | undefined {
    const { since } = this
    if (!since) return undefined
    this.since = undefined
    const campaign = openCampaign(this.path)
    const { file } = campaign
    file.write(() => {
      file.images.apply(since, 'forward')
      file.history.clear()
    })
    Array.from(campaign.reindexing())
    return campaign
  }

  discard(): void {
    rmSync(this.path, { force: true })
    this.since = undefined
  }
}
