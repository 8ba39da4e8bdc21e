import type { CallOptions } from '@main/core/reply'
import type { Draft, Name, Output, Reply } from './types'

export const callOf = <N extends Name>(name: N, input: Draft<N>, options: CallOptions = {}): string =>
  JSON.stringify([name, input, options])

export const send = async <N extends Name>(name: N, input: Draft<N>, options?: CallOptions) =>
  JSON.parse(await window.starlane.call(callOf(name, input, options))) as Reply<Output<N>>

/** The value of a procedure that asks nothing and changes nothing. */
export async function ask<N extends Name>(name: N, input: Draft<N>): Promise<Output<N> | undefined> {
  const reply = await send(name, input)
  return reply.status === 'done' ? reply.value : undefined
}
