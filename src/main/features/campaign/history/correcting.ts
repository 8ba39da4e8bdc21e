// A correction: rehearse the other past, compare it with this one, and keep the difference as one undo step.
import { omitBy } from 'es-toolkit'
import type { z } from 'zod'
import type { Command, JobCtx } from '../../../core'
import type { Stage } from '../../../core/stage'
import { Refusal } from '../../../rules/refusal'
import { count } from '../../../rules/words'
import type { RowChange } from '../../../store'
import { netOf } from '../../../store/netChanges'
import { unpackRecord } from '../../../store/stepRecords'
import type { PastStep, StepRecord } from '../../../store/tables'
import { entryRows } from '../log'
import { differencesBetween, outlookOn } from './differences'
import { apartFromDice, OtherPast } from './otherPast'
import { OWN_LINE } from './story'

/** So many differences are named in the correction's own line. */
const MOST_LOGGED = 8

export interface Amendment {
  input: Record<string, unknown>
  answers: Record<string, unknown>
}

/** The step that wrote a line. */
export function stepBehind({ file }: Stage, entryId: number): PastStep {
  const line = entryRows.find(file, entryId)
  if (!line) throw new Refusal('There is no such log entry in this campaign.', 'entryId')
  if (line.kind === OWN_LINE)
    throw new Refusal('That line only notes a correction. Undo it, or correct the step again.', 'entryId')
  const step = file.history.stepThatWrote(entryId)
  if (!step) throw new Refusal('That line is older than the undo history, so it can only be reworded.', 'entryId')
  return step
}

export function recordOf({ file }: Stage, step: PastStep): StepRecord {
  if (!step.record) throw new Refusal('An import cannot be corrected. Take it back, and import again.', 'entryId')
  return unpackRecord(file.db, step.record, step.changes)
}

/** The old input with the changed fields. Null leaves out a field that cannot itself be null. */
function amendedInput(command: Command, old: object, changed: object): Record<string, unknown> {
  const { shape } = command.input as z.ZodObject<Record<string, z.ZodType>>
  const isLeftOut = (value: unknown, field: string) => value === null && shape[field]?.safeParse(null).success === false
  return omitBy<Record<string, unknown>>({ ...old, ...changed }, isLeftOut)
}

/** Plays the other past to its end, and says what it comes to. That is nothing, if it is the same as this one. */
async function playOut(stage: Stage, past: OtherPast, step: PastStep, amendment?: Amendment): Promise<RowChange[]> {
  const record = amendment && recordOf(stage, step)
  await past.rewind()
  if (record) {
    const input = amendedInput(stage.commandNamed(record.procedure), record.input, amendment.input)
    if (!past.correctFirst({ ...record, input })) return []
  }
  await past.replayTheRest()
  return apartFromDice(netOf(past.path.flat()))
}

function summaryOf(differences: string[], { lost }: OtherPast): string {
  const more = differences.length - MOST_LOGGED
  const named = [...differences.slice(0, MOST_LOGGED), ...(more > 0 ? [`and ${more} more`] : [])]
  const gone = lost.length ? ` Left out: ${lost.map(({ label }) => `“${label}”`).join(', ')}.` : ''
  return `${named.length ? `${named.join('; ')}.` : ''}${gone}`.trim()
}

/** Corrects the step that wrote a line or, with no amendment, takes it back. */
export async function correct(stage: Stage, progress: JobCtx['progress'], entryId: number, amendment?: Amendment) {
  const { file, ctx, options, reply } = stage
  const { history, images } = file
  const step = stepBehind(stage, entryId)
  const answers = { ...amendment?.answers, ...options.answers }
  const past = new OtherPast(stage, progress, history.doneSince(step.id), answers)
  const label = `${amendment ? 'Correct' : 'Take back'} “${step.label}”`

  const compared = await file.rehearse(async () => {
    const changes = await playOut(stage, past, step, amendment)
    const outlook = outlookOn(ctx, changes)
    return { changes, outlook, idsUsed: file.idsUsed() }
  })
  const { differences, lines } = differencesBetween(outlookOn(ctx, compared.changes), compared.outlook)
  const differs = compared.changes.length > 0
  const { lost, asked } = past
  const outcome = { differs, differences, lines, lost, redosLost: differs ? history.countUndone() : 0, asked }
  if (!differs) reply.message = 'That changes nothing.'
  if (!differs || options.preview) return outcome

  const path = past.path.flat()
  const summary = summaryOf(differences, past)
  stage.write(
    () => {
      // Two rows that trade a unique value cannot go straight to their new state, and take the long way.
      if (!images.applyIfTheyFit(netOf(path), { inAnyOrder: true })) images.apply(path, 'forward')
      file.keepIdsUsed(compared.idsUsed)
      reply.story = past.writeOwnLine({ label: step.label, takenBack: !amendment, summary })
    },
    (changes) => history.addCorrection(label, changes, step.id, past.steps),
  )
  if (lost.length) reply.message = `${count(lost.length, 'later step')} could no longer happen. ${summary}`
  return outcome
}
