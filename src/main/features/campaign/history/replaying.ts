// Plays one step again in a past that may have changed, and asks only what is newly in question.
import { isPlainObject, omit, pickBy } from 'es-toolkit'
import { type Command, type Question } from '../../../core'
import { EarlyReply } from '../../../core/reply'
import type { Performance, Stage } from '../../../core/stage'
import { Refusal } from '../../../rules/refusal'
import type { RowChange } from '../../../store'
import type { NewIds } from '../../../store/records'
import type { StepRecord } from '../../../store/tables'
import { betterIds, type LogRoom, newIdsIn } from './keepingIds'

type Answers = Record<string, unknown>

export interface Replay {
  command: Command
  record: StepRecord
  /** What the step changed the last time. */
  changes: RowChange[]
  /** What the GM has answered in this correction. */
  answers: Answers
  /** A step after the corrected one. Its questions say which it is, and their keys end in `@` and its id. */
  later?: { id: number; label: string }
}

const LEAVE_OUT = { value: 'leaveOut', label: 'Leave this step out' }

/** The answers that are meant for a step, under the keys that the step itself knows. */
function answersFor({ answers, later }: Replay): Answers {
  if (!later) return answers
  const mark = `@${later.id}`
  const own = Object.entries(answers).filter(([key]) => key.endsWith(mark))
  return Object.fromEntries(own.map(([key, answer]) => [key.slice(0, -mark.length), answer]))
}

function asPut(question: Question, { later }: Replay): Question {
  if (!later) return question
  const detail = [`This comes up in a later step, “${later.label}”.`, question.detail].filter(Boolean).join(' ')
  const put = { ...question, key: `${question.key}@${later.id}`, detail }
  const isForbidden = put.type === 'choice' && put.obstacle === 'restriction'
  return isForbidden ? { ...put, options: [...put.options, LEAVE_OUT] } : put
}

/** An old answer no longer fits. A roll first gives up what was bought for it, which may be out of reach now. */
function withoutStale(answers: Answers, key: string): Answers {
  const answer = answers[key]
  const bought = isPlainObject(answer) && Array.isArray(answer.offers) && answer.offers.length > 0
  return bought ? { ...answers, [key]: { ...answer, offers: [] } } : omit(answers, [key])
}

/** The GM's own answer was refused, which says nothing of whether the step can still happen. */
export class BadAnswer extends Refusal {}

/** Runs the step until all its questions are settled. A refusal means that it cannot happen. */
function settle(stage: Stage, replay: Replay, newIds: NewIds): Performance {
  const given = answersFor(replay)
  const chosen = pickBy(given, (answer) => answer !== LEAVE_OUT.value)
  let standing = replay.record.answers
  for (;;) {
    const answers = { ...standing, ...chosen }
    try {
      return stage.perform(replay.command, { ...replay.record, answers, newIds, unattended: stage.options.unattended })
    } catch (error) {
      if (error instanceof EarlyReply && error.reply.status === 'question') {
        const { question, story } = error.reply
        if (given[question.key] === LEAVE_OUT.value) throw new Refusal(question.title)
        const put = asPut(question, replay)
        if (!stage.options.preview) throw new EarlyReply({ status: 'question', question: put, story })
        if (!stage.reply.assumed.some(({ key }) => key === put.key)) stage.reply.assumed.push(put)
        chosen[question.key] = question.assume
      } else if (error instanceof Refusal && error.field && Object.hasOwn(chosen, error.field)) {
        throw new BadAnswer(error.message, replay.later ? `${error.field}@${replay.later.id}` : error.field)
      } else if (error instanceof Refusal && error.field && Object.hasOwn(standing, error.field)) {
        standing = withoutStale(standing, error.field)
      } else {
        throw error
      }
    }
  }
}

export function replayStep(stage: Stage, replay: Replay, room: LogRoom): Performance {
  const first = settle(stage, replay, newIdsIn(replay.changes))
  const ids = betterIds(replay.changes, first.changes, room, !replay.later)
  if (!ids) return first
  stage.file.images.apply(first.changes, 'back')
  return settle(stage, replay, ids)
}
