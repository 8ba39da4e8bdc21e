import type { CallOptions } from '@main/core/reply'
import type { Draft, Name, Output, Reply } from './types'

// Vue's proxies cannot cross the bridge.
const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T

export const send = <N extends Name>(name: N, input: Draft<N>, options: CallOptions = {}) =>
  window.starlane.call(name, plain(input), plain(options)) as Promise<Reply<Output<N>>>

/** The value of a procedure that asks nothing and changes nothing. */
export async function ask<N extends Name>(name: N, input: Draft<N>): Promise<Output<N> | undefined> {
  const reply = await send(name, input)
  return reply.status === 'done' ? reply.value : undefined
}
