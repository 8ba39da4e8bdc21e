import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import type { BrowserWindow, IpcMainInvokeEvent } from 'electron'
import { throttle } from 'es-toolkit'
import { z } from 'zod'
import { type Api, api } from '../api'
import { type Campaign, openCampaign } from '../campaign'
import { readInput } from '../core/inputs'
import { done, type Reply, replyTo, valueOf } from '../core/reply'
import { pictureAt } from '../features/campaign/pictures'
import { mergeIndexes } from '../features/journal/search'
import { type Backup, newestGoodBackup } from '../keeping/backups'
import { foldersFor, Keeper } from '../keeping/keeper'
import { Refusal } from '../rules/refusal'
import { Damaged, inPlainWords } from '../store/faults'
import { verify } from '../store/verify'
import { appApi } from './appApi'
import { logError } from './errorLog'
import { printPdf } from './pdf'
import { openPlayerWindow } from './playerWindow'
import { prefer, preferences } from './preferences'
import { recentAt, remember, sealOf } from './recent'
import { isFrom } from './security'
import { send } from './window'

const callOptions = z
  .strictObject({ answers: z.record(z.string(), z.unknown()), preview: z.boolean(), typesDice: z.boolean() })
  .partial()
  .default({})

const namedPaths = z.looseObject({ path: z.string().optional(), paths: z.array(z.string()).default([]) })

/** Milliseconds without a command, after which the search indexes are tidied and the daily backup is made. */
const IDLE = 1500

/** The same after opening, when the first screens have had time to load. */
const SETTLED = 10_000

const isForPlayers = (name: string) => Object.hasOwn(api, name) && api[name as keyof Api].forPlayers

/** A campaign that could not be opened, with the backup that could stand in for it. */
export interface Trouble {
  path: string
  message: string
  backup?: Backup
}

/** The GM's window, and the campaign that is open in it. */
export class Desk {
  keeper: Keeper | undefined
  trouble: Trouble | undefined
  private job = new AbortController()
  private playerWindow: BrowserWindow | undefined
  private idle: NodeJS.Timeout | undefined
  /** The page may name only files that the GM has picked. */
  private readonly picked = new Set(preferences().recent.map(({ path }) => path))

  constructor(readonly window: BrowserWindow) {
    // Files are moved and deleted while the GM is in another window.
    window.on('focus', () => this.unasked(() => this.keeper?.watchFile()))
  }

  /** Opens the campaign that was asked for, or else the one that was open last time. */
  async resume(wanted: string | undefined): Promise<this> {
    const { reopen, recent } = preferences()
    const path = wanted ?? (reopen ? recent[0]?.path : undefined)
    if (path) await this.open(path)
    return this
  }

  allow(path: string): string {
    this.picked.add(path)
    return path
  }

  /** If the file cannot be opened, the present campaign stays, and `trouble` says why. */
  async open(path: string): Promise<void> {
    if (path === this.keeper?.path) return
    try {
      // Checking takes as long as the campaign is large, so a file just as Starlane left it is spared.
      const asLeft = !existsSync(path) || sealOf(path) === recentAt(path)?.seal
      if (!asLeft) await verify(path)
      await this.use(openCampaign(path))
    } catch (error) {
      await this.noteTrouble(path, inPlainWords(error, basename(path)))
    }
  }

  async openUnasked(path: string): Promise<void> {
    await this.open(path)
    send(this.window, { type: 'campaign' })
  }

  private async noteTrouble(path: string, error: unknown): Promise<void> {
    if (!(error instanceof Refusal)) logError('open', error)
    const backup =
      error instanceof Refusal && !(error instanceof Damaged)
        ? undefined
        : await newestGoodBackup(foldersFor(path, preferences().backupFolder))
    this.trouble = { path, message: (error as Error).message, backup }
  }

  /** Puts a campaign, or none, on the desk in place of the present one. */
  async use(campaign: Campaign | undefined): Promise<void> {
    await this.shutDown()
    this.trouble = undefined
    this.keeper =
      campaign &&
      new Keeper(campaign, {
        secondFolder: () => preferences().backupFolder,
        warn: (message) => send(this.window, { type: 'problem', message }),
        reopened: () => {
          this.arrived()
          send(this.window, { type: 'campaign' })
        },
      })
    this.arrived()
  }

  private arrived(): void {
    if (this.keeper) this.whenIdle(SETTLED)
    prefer({ reopen: this.keeper !== undefined })
    this.remember()
    send(this.playerWindow, { type: 'campaign' })
  }

  remember(route?: string): void {
    if (!this.keeper) return
    const { name } = valueOf(this.keeper.campaign.callNow('campaign.get')) as { name: string }
    remember(this.allow(this.keeper.path), route ? { name, route } : { name })
  }

  async shutDown(): Promise<void> {
    const { keeper } = this
    this.cancelJob()
    clearTimeout(this.idle)
    if (!keeper) return
    await keeper.settled()
    if (keeper.campaign.file.sqlite.open) this.unasked(() => keeper.watchFile())
    this.keeper = undefined
    keeper.close()
    if (recentAt(keeper.path))
      remember(keeper.path, { seal: this.trouble?.path === keeper.path ? undefined : sealOf(keeper.path) })
  }

  picture(hash: string) {
    return this.keeper && pictureAt(this.keeper.campaign.file, hash)
  }

  /** The one door from a page into main. */
  async answer(event: IpcMainInvokeEvent, name: string, input: unknown, options: unknown): Promise<Reply> {
    const reply = await this.route(event, name, input, options).catch(replyTo)
    if (reply.status === 'failed') logError(name, reply.stack ?? reply.message)
    if (reply.status === 'refused' && reply.damaged && this.keeper && !this.trouble && !Object.hasOwn(appApi, name)) {
      this.trouble = { path: this.keeper.path, message: reply.message }
      void this.noteTrouble(this.keeper.path, new Damaged(reply.message)).then(() =>
        send(this.window, { type: 'campaign' }),
      )
    }
    return reply
  }

  private async route(
    { senderFrame: frame }: IpcMainInvokeEvent,
    name: string,
    input: unknown,
    options: unknown,
  ): Promise<Reply> {
    if (isFrom(frame, this.playerWindow) && isForPlayers(name)) return this.dispatch(name, input, {})
    if (!isFrom(frame, this.window)) throw new Refusal('That window may not ask this.')
    const { path, paths } = readInput(namedPaths, input)
    if ([...paths, ...(path ? [path] : [])].some((each) => !this.picked.has(each)))
      throw new Refusal('Choose that file in Starlane first.')
    if (!Object.hasOwn(appApi, name)) return this.dispatch(name, input, options)
    const procedure = appApi[name as keyof typeof appApi]
    return done(await procedure.run(this, readInput(procedure.input, input) as never))
  }

  needKeeper(): Keeper {
    if (!this.keeper) throw new Refusal('No campaign is open.')
    return this.keeper
  }

  /** A job may report thousands of times a second, and the bar need not follow each. */
  private readonly showProgress = throttle(
    (done: number, of: number) => send(this.window, { type: 'progress', done, of }),
    50,
    { edges: ['leading'] },
  )

  /** How a job that starts now reports, and learns that it was cancelled. */
  get jobControl() {
    return {
      signal: this.job.signal,
      onProgress: this.showProgress,
    }
  }

  cancelJob(): void {
    this.job.abort()
    this.job = new AbortController()
  }

  private async dispatch(name: string, input: unknown, options: unknown): Promise<Reply> {
    const { jobControl } = this
    const reply = await this.needKeeper().call(name, input, {
      ...readInput(callOptions, options),
      ...jobControl,
      printPdf: (html) => printPdf(html, jobControl.signal),
    })
    if (reply.status === 'done' && reply.changed.length) {
      send(this.playerWindow, { type: 'changed', tables: reply.changed })
      this.whenIdle(IDLE)
    }
    return reply
  }

  private whenIdle(wait: number): void {
    const tidy = () => {
      const file = this.keeper?.campaign.file
      if (file?.onDisk() !== 'as left') return
      if (file.write(() => mergeIndexes(file)).value) this.whenIdle(IDLE / 10)
      else this.keeper?.takeStock()
    }
    clearTimeout(this.idle)
    this.idle = setTimeout(() => this.unasked(tidy), wait)
  }

  /** Work that nobody is waiting for. If it fails, the next command will meet the same fault and report it. */
  private unasked(work: () => unknown): void {
    try {
      work()
    } catch (error) {
      logError('upkeep', error)
    }
  }

  showPlayerScreen(): void {
    this.playerWindow ??= openPlayerWindow(this.window).once('closed', () => (this.playerWindow = undefined))
    this.playerWindow.show()
  }
}
