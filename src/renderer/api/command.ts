import { useAsking } from './useAsking'
import { useToasts } from '@/ui/useToasts'
import { noteChange, savePending } from './pending'
import { type Refused, refresh } from './query'
import { send } from './send'
import type { Done, Draft, Name, Output } from './types'

export interface RunOptions {
  typesDice?: boolean
  answers?: Record<string, unknown>
  /** This is itself the saving of pending text. */
  saving?: boolean
}

/** Neither, where the GM cancelled. */
export interface Outcome<T = unknown> {
  done?: Done<T>
  refusal?: Refused
}

const UNDO = { label: 'Undo', run: (): Promise<unknown> => act('history.undo', {}) }

/** Sends a command, again and again with the GM's answers, until it is done, refused or cancelled. */
export async function run<N extends Name>(
  name: N,
  input: Draft<N>,
  options: RunOptions = {},
): Promise<Outcome<Output<N>>> {
  if (!options.saving) await savePending()
  const answers = { ...options.answers }
  const asking = useAsking()
  let asked: Parameters<typeof asking.ask>[0] | undefined
  try {
    for (;;) {
      const reply = await send(name, input, { answers, typesDice: options.typesDice })
      if (reply.status === 'done') {
        if (reply.changed.length) {
          noteChange()
          useToasts().dismissStale()
        }
        if (reply.message) useToasts().show({ title: reply.message, action: UNDO })
        await refresh(reply.changed)
        return { done: reply }
      }
      if (reply.status === 'failed')
        return { refusal: { message: `Something went wrong, and nothing was changed. ${reply.message}` } }
      if (reply.status === 'question') asked = reply
      else if (asked && reply.field === asked.question.key) asked = { ...asked, problem: reply.message }
      else return { refusal: reply }
      const answer = await asking.ask(asked)
      if (answer === undefined) return {}
      answers[asked.question.key] = answer
    }
  } finally {
    if (asked) asking.close()
  }
}

/** Runs a command from a button. A refusal has no field to stand beside, so it is a toast. */
export async function act<N extends Name>(name: N, input: Draft<N>, options?: RunOptions) {
  const { done, refusal } = await run(name, input, options)
  if (refusal) useToasts().show({ title: refusal.message, tone: 'bad' })
  return done
}

/** Saves a field that is edited in place, and returns the reason if it was refused. */
export const save = async <N extends Name>(name: N, input: Draft<N>): Promise<string | undefined> =>
  (await run(name, input, { saving: true })).refusal?.message
