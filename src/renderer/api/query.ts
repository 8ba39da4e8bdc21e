import { computed, nextTick, onScopeDispose, shallowRef, watch } from 'vue'
import { fetchReply, reusing } from './replies'
import { callOf } from './send'
import type { Done, Draft, Name, Output, Reply } from './types'

interface LiveQuery {
  /** The tables that it read. Unknown while a reply is on its way, after a refusal, and for a preview. */
  tables: string[] | undefined
  load(): Promise<void>
}

const onScreen = new Set<LiveQuery>()

/** Reads again each query on screen that read, or may have read, one of these tables. */
export async function refresh(changed: string[] | 'everything'): Promise<void> {
  const isStale = ({ tables }: LiveQuery) =>
    changed === 'everything' || changed.some((table) => tables?.includes(table) ?? true)
  await Promise.all([...onScreen].filter(isStale).map((query) => query.load()))
}

const awaited = new Set<Promise<unknown>>()

/** A screen that is opening is not shown until this has settled. */
export function holdScreen(until: Promise<unknown>): void {
  const settled: Promise<unknown> = Promise.allSettled([until]).then(() => awaited.delete(settled))
  awaited.add(settled)
}

/** Settles once every query has something to show, and so has each that those replies led to. */
export async function allQueriesAnswered(): Promise<void> {
  do await Promise.all(awaited).then(() => nextTick())
  while (awaited.size)
}

function useReply<N extends Name>(name: N, input: () => Draft<N> | null, preview: boolean) {
  const reply = shallowRef<Reply>()
  const currentCall = (): string | undefined => {
    const given = input()
    return given ? callOf(name, given, { preview }) : undefined
  }
  let latest = 0

  async function read(): Promise<void> {
    const turn = ++latest
    const call = currentCall()
    query.tables = call ? undefined : []
    const next = await (call ? fetchReply(call) : undefined)
    if (turn !== latest) return
    reply.value = reusing(reply.value, next)
    if (next?.status === 'done' && !preview) query.tables = next.read
  }

  function load(): Promise<void> {
    const reading = read()
    holdScreen(reading)
    return reading
  }

  const query: LiveQuery = { tables: undefined, load }
  onScreen.add(query)
  onScopeDispose(() => onScreen.delete(query))
  watch(currentCall, load, { immediate: true })
  return {
    done: computed(() => (reply.value?.status === 'done' ? (reply.value as Done<Output<N>>) : undefined)),
    refusal: computed(() => (reply.value && 'message' in reply.value ? (reply.value as Refused) : undefined)),
  }
}

export interface Refused {
  message: string
  field?: string
}

/** A query's value, kept up to date, with the reason where there is none. Null input means not yet. */
export function useQueryOrRefusal<N extends Name>(name: N, input: () => Draft<N> | null) {
  const { done, refusal } = useReply(name, input, false)
  return { value: computed(() => done.value?.value), refusal }
}

export const useQuery = <N extends Name>(name: N, input: () => Draft<N> | null = () => ({}) as Draft<N>) =>
  useQueryOrRefusal(name, input).value

/** A preview, with the reason where the command would be refused. */
export const usePreviewAnswer = <N extends Name>(name: N, input: () => Draft<N> | null) => useReply(name, input, true)

/** What a command would do: the real command, rolled back, on average dice. */
export const usePreview = <N extends Name>(name: N, input: () => Draft<N> | null) => useReply(name, input, true).done
