import { computed, nextTick, onScopeDispose, shallowRef, watch } from 'vue'
import { type Asked, type Changed, fetchReply, lastReply, outdate, touches } from './replies'
import { callOf } from './send'
import type { Done, Draft, Name, Output, Reply } from './types'

interface Live {
  /** Unknown while a reply is on its way, or after a refusal. */
  tables: string[] | undefined
  load(): Promise<void>
}

const live = new Set<Live>()

/** Reads again each query on screen that used one of these tables. */
export async function refresh(changed: Changed): Promise<void> {
  outdate(changed)
  await Promise.all([...live].filter(({ tables }) => touches(changed, tables)).map((query) => query.load()))
}

const awaited = new Set<Promise<unknown>>()

/** A screen that is opening is not shown until this has settled. */
export function holdScreen(until: Promise<unknown>): void {
  const settled: Promise<unknown> = Promise.allSettled([until]).then(() => awaited.delete(settled))
  awaited.add(settled)
}

/** Settles once every query has something to show, and so has each that those replies led to. */
export async function allRead(): Promise<void> {
  do await Promise.all(awaited).then(() => nextTick())
  while (awaited.size)
}

const atLeisure = () =>
  allRead().then(() => new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve))))

function useReply<N extends Name>(name: N, input: () => Draft<N> | null, preview: boolean) {
  const reply = shallowRef<Reply>()
  const asked = (): Asked | undefined => {
    const given = input()
    return given ? callOf(name, given, { preview }) : undefined
  }
  let latest = 0
  const query: Live = {
    tables: undefined,
    async load() {
      const turn = ++latest
      const question = asked()
      function show(next: Reply | undefined): void {
        if (turn !== latest) return
        reply.value = next
        if (next?.status === 'done' && !preview) query.tables = next.read
      }
      query.tables = question ? undefined : []
      const known = question && lastReply(question)
      const shown = Promise.resolve(question ? known || fetchReply(question) : undefined).then(show)
      holdScreen(shown)
      await shown
      // A reply that still holds is shown at once, and main confirms it once the screen is drawn.
      if (!known) return
      void atLeisure().then(async () => turn === latest && live.has(query) && show(await fetchReply(question)))
    },
  }
  live.add(query)
  onScopeDispose(() => live.delete(query))
  watch(asked, query.load, { immediate: true })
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
export function useAnswer<N extends Name>(name: N, input: () => Draft<N> | null) {
  const { done, refusal } = useReply(name, input, false)
  return { value: computed(() => done.value?.value), refusal }
}

export const useQuery = <N extends Name>(name: N, input: () => Draft<N> | null = () => ({}) as Draft<N>) =>
  useAnswer(name, input).value

/** What a command would do: the real command, rolled back, on average dice. */
export const usePreview = <N extends Name>(name: N, input: () => Draft<N> | null) => useReply(name, input, true).done
