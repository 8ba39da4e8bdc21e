import type { BrowserWindow, IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { type Api, api } from '../api'
import { type Campaign, openCampaign } from '../campaign'
import { readInput } from '../core/inputs'
import { done, type Reply, replyTo, valueOf } from '../core/reply'
import { pictureAt } from '../features/pictures'
import { mergeIndexes } from '../features/search'
import { Refusal } from '../rules/refusal'
import { appApi } from './appApi'
import { printPdf } from './pdf'
import { openPlayerWindow } from './playerWindow'
import { prefer, preferences } from './preferences'
import { ORIGIN } from './security'
import { send } from './window'

const callOptions = z
  .strictObject({ answers: z.record(z.string(), z.unknown()), preview: z.boolean(), typesDice: z.boolean() })
  .partial()
  .default({})

const namedPaths = z.looseObject({ path: z.string().optional(), paths: z.array(z.string()).default([]) })

const RECENT_CAMPAIGNS = 8

/** Milliseconds without a command, after which the search indexes are tidied. */
const IDLE = 1500

const isForPlayers = (name: string) => Object.hasOwn(api, name) && api[name as keyof Api].forPlayers

/** The GM's window, and the campaign that is open in it. */
export class Desk {
  campaign: Campaign | undefined
  /** Why the last campaign could not be reopened. */
  problem: string | undefined
  job: AbortController | undefined
  private playerWindow: BrowserWindow | undefined
  private idle: NodeJS.Timeout | undefined
  /** The page may name only files that the GM has picked. */
  private readonly picked = new Set<string>()

  constructor(readonly window: BrowserWindow) {
    const { reopen, recent } = preferences()
    for (const { path } of recent) this.allow(path)
    try {
      if (reopen && recent[0]) this.open(recent[0].path)
    } catch (error) {
      this.problem = error instanceof Error ? error.message : String(error)
    }
  }

  allow(path: string): string {
    this.picked.add(path)
    return path
  }

  open(path: string): void {
    if (path !== this.campaign?.file.path) this.use(openCampaign(path))
  }

  /** Puts a campaign, or none, on the desk in place of the present one. */
  use(campaign: Campaign | undefined): void {
    this.shutDown()
    this.campaign = campaign
    this.problem = undefined
    prefer({ reopen: campaign !== undefined })
    this.remember()
    send(this.playerWindow, { type: 'campaign' })
  }

  /** Moves the open campaign to the top of the recent ones. */
  remember(route?: string): void {
    if (!this.campaign) return
    const { path } = this.campaign.file
    const { name } = valueOf(this.campaign.callNow('campaign.get')) as { name: string }
    const { recent } = preferences()
    const mine = {
      path: this.allow(path),
      name,
      route: route ?? recent.find((each) => each.path === path)?.route ?? '/',
    }
    prefer({ recent: [mine, ...recent.filter((each) => each.path !== path)].slice(0, RECENT_CAMPAIGNS) })
  }

  shutDown(): void {
    this.job?.abort()
    clearTimeout(this.idle)
    this.campaign?.file.close()
    this.campaign = undefined
  }

  picture(hash: string) {
    return this.campaign && pictureAt(this.campaign.file, hash)
  }

  /** The one door from a page into main. */
  async answer(event: IpcMainInvokeEvent, name: string, input: unknown, options: unknown): Promise<Reply> {
    try {
      const frame = event.senderFrame
      const from = (window?: BrowserWindow) => frame?.origin === ORIGIN && frame === window?.webContents.mainFrame
      if (from(this.playerWindow) && isForPlayers(name)) return await this.dispatch(name, input, {})
      if (!from(this.window)) throw new Refusal('That window may not ask this.')
      const { path, paths } = readInput(namedPaths, input)
      if ([...paths, ...(path ? [path] : [])].some((each) => !this.picked.has(each))) {
        throw new Refusal('Choose that file in Starlane first.')
      }
      if (!Object.hasOwn(appApi, name)) return await this.dispatch(name, input, options)
      const procedure = appApi[name as keyof typeof appApi]
      return done(await procedure.run(this, readInput(procedure.input, input) as never))
    } catch (error) {
      return replyTo(error)
    }
  }

  private async dispatch(name: string, input: unknown, options: unknown): Promise<Reply> {
    if (!this.campaign) throw new Refusal('No campaign is open.')
    if (!this.job || this.job.signal.aborted) this.job = new AbortController()
    const reply = await this.campaign.call(name, input, {
      ...readInput(callOptions, options),
      signal: this.job.signal,
      printPdf,
      onProgress: (done, of) => send(this.window, { type: 'progress', done, of }),
    })
    if (reply.status === 'done' && reply.changed.length) this.changed(reply.changed)
    return reply
  }

  private changed(tables: string[]): void {
    send(this.playerWindow, { type: 'changed', tables })
    clearTimeout(this.idle)
    this.idle = setTimeout(() => this.tidy(), IDLE)
  }

  private tidy(): void {
    try {
      if (this.campaign && mergeIndexes(this.campaign.file)) this.idle = setTimeout(() => this.tidy(), IDLE / 10)
    } catch {
      // Nothing is lost by leaving it, and the next command will report a disk that is at fault.
    }
  }

  showPlayerScreen(): void {
    this.playerWindow ??= openPlayerWindow(this.window).once('closed', () => (this.playerWindow = undefined))
    this.playerWindow.show()
  }
}
