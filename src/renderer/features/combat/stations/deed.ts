import { act, type Outcome, run, type RunOptions } from '@/api/command'
import type { Draft, Name } from '@/api/types'
import { showResult } from '@/ui/showResult'

/** A station's action from a button, with its result shown. */
export const perform = async <N extends Name>(title: string, name: N, input: Draft<N>) =>
  showResult(title, await act(name, input))

/** The same from a form. */
export async function submitDeed<N extends Name>(
  title: string,
  name: N,
  input: Draft<N>,
  options: RunOptions,
): Promise<Outcome> {
  const outcome = await run(name, input, options)
  showResult(title, outcome.done)
  return outcome
}
