import { setImmediate } from 'node:timers/promises'
import type { z } from 'zod'
import { Refusal } from '../rules/refusal'
import type { CampaignFile } from '../store/file'
import { quoted } from '../store/rowImages'
import type { RowChange, RowImage } from '../store/tables'
import { type Ctx, type Handler, type ReadCtx, rowsChanged } from './context'
import { readInput } from './inputs'
import type { AnyProcedure, JobCtx, Procedure } from './procedure'
import type { Question } from './questions'
import { type CallOptions, type Done, done, Interruption, type Reply, replyTo } from './reply'

export interface JobControl {
  signal?: AbortSignal
  printPdf?: JobCtx['printPdf']
  onProgress?: (done: number, of: number) => void
}

/** Milliseconds of work between a job's pauses. A job may report thousands of times, and each pause has a price. */
const STINT = 20

export function progressOf({ onProgress, signal }: JobControl): JobCtx['progress'] {
  let pausedAt = -Infinity
  return async (finished, of) => {
    onProgress?.(finished, of)
    if (performance.now() - pausedAt > STINT) {
      await setImmediate()
      pausedAt = performance.now()
    }
    if (signal?.aborted) throw new Refusal('Cancelled.')
  }
}

/** Runs procedures on one open campaign. The window, the command line and the tests all come through here. */
export class Dispatcher {
  private readonly reading: ReadCtx

  constructor(
    readonly file: CampaignFile,
    private readonly api: Record<string, AnyProcedure>,
    private readonly handlers: readonly Handler[],
    private readonly wallClock: () => number = Date.now,
  ) {
    this.reading = { db: file.db, gather: (hook, arg) => this.handle(this.reading, hook, arg).flat() as never }
  }

  /** Runs a procedure of any kind. It never throws: a failure is a reply too. */
  async call(name: string, input: unknown = {}, options: CallOptions & JobControl = {}): Promise<Reply> {
    try {
      const procedure = this.procedure(name)
      if (procedure.kind !== 'job') return this.callNow(name, input, options)
      const outcome = done<unknown>(null)
      outcome.value = await procedure.run(this.jobContext(outcome, options), readInput(procedure.input, input))
      return outcome
    } catch (error) {
      return replyTo(error)
    }
  }

  /** Runs a query or a command, which finish before this returns. */
  callNow(name: string, input: unknown = {}, options: CallOptions = {}): Reply {
    try {
      const procedure = this.procedure(name)
      if (procedure.kind === 'job') throw new Error(`${name} is a job, and must be awaited.`)
      if (procedure.kind === 'command') return this.runCommand(procedure, input, options)
      const valid = readInput(procedure.input, input)
      if (procedure.kind === 'query') {
        const { value, tables } = this.file.read(() => procedure.run(this.reading, valid))
        return done(value, { read: tables })
      }
      const { value, tables } = this.write(() => procedure.run(this.file, valid))
      return done(value, { changed: tables })
    } catch (error) {
      return replyTo(error)
    }
  }

  /**
   * Announces every row as new, so that the indexes of a campaign that was loaded from outside are filled.
   * It pauses after each batch of rows, with how many it held.
   */
  *reindexing(): Generator<number> {
    const { sqlite, images } = this.file
    for (const table of images.tables) {
      const page = sqlite.prepare<[unknown], RowImage>(
        `SELECT * FROM ${quoted(table)} WHERE id > ? ORDER BY id LIMIT 5000`,
      )
      for (let rows = page.all(-1); rows.length; rows = page.all(rows.at(-1)!.id)) {
        const changes = rows.map((row) => [table, row.id, null, row])
        this.file.transaction(() => this.handle(this.reading, rowsChanged, changes))
        yield rows.length
      }
    }
  }

  private procedure(name: string): AnyProcedure {
    const procedure = Object.hasOwn(this.api, name) && this.api[name]
    if (!procedure) throw new Refusal(`There is no procedure named “${name}”.`)
    return procedure
  }

  private handle(ctx: ReadCtx, hook: object, arg: unknown): unknown[] {
    return this.handlers.filter((each) => each.hook === hook).map((each) => each.run(ctx as never, arg as never))
  }

  private write<T>(run: () => T, finish?: (changes: RowChange[]) => void) {
    return this.file.write(run, (changes) => {
      this.handle(this.reading, rowsChanged, changes)
      finish?.(changes)
    })
  }

  private runCommand<T>(command: Procedure<'command', Ctx, z.ZodType, T>, input: unknown, options: CallOptions) {
    const valid = readInput(command.input, input)
    const assumed: Question[] = []
    const ctx = this.commandContext(command.label ?? '', options, assumed)
    const run = () => {
      const value = command.run(ctx, valid)
      if (ctx.preview) throw new Interruption(done(value, { story: ctx.story, assumed }))
      return value
    }
    const { value, tables } = this.write(run, (changes) => {
      const { about, label, ...step } = ctx.step
      if (changes.length) this.file.history.record({ ...step, label: about ? `${label}: ${about}` : label }, changes)
    })
    return done(value, { changed: tables, story: ctx.story })
  }

  private commandContext(label: string, options: CallOptions, assumed: Question[]): Ctx {
    const answers = new Map(Object.entries(options.answers ?? {}))
    const timesAsked = new Map<string, number>()
    const ctx: Ctx = {
      ...this.reading,
      db: this.file.db,
      realNow: this.wallClock(),
      preview: options.preview ?? false,
      typesDice: options.typesDice ?? false,
      step: { label, entryIds: [] },
      story: [],
      telling: { causes: [] },
      announce: (hook, arg) => void this.handle(ctx, hook, arg),
      ask(asked, schema) {
        // One command can meet the same rule and subject twice, as when two collisions fall in one advance.
        const times = (timesAsked.get(asked.key) ?? 0) + 1
        timesAsked.set(asked.key, times)
        const question = times > 1 ? { ...asked, key: `${asked.key}#${times}` } : asked
        if (answers.has(question.key)) return readInput(schema, answers.get(question.key), question.key)
        if (!question.optional && !(question.skippable && options.unattended)) {
          if (!ctx.preview) throw new Interruption({ status: 'question', question, story: ctx.story })
          assumed.push(question)
        }
        return readInput(schema, question.assume)
      },
    }
    return ctx
  }

  private jobContext(outcome: Done<unknown>, options: CallOptions & JobControl): JobCtx {
    return {
      printPdf: options.printPdf,
      read: (run) => this.file.read(() => run(this.reading)).value,
      command: (command, input) => {
        const { value, changed, story } = this.runCommand(command, input, options)
        outcome.changed.push(...changed)
        outcome.story.push(...story)
        return value
      },
      progress: progressOf(options),
    }
  }
}
