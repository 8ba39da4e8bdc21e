import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { send } from './send'
import type { Done, Draft, Name, Output, Reply } from './types'

interface Live {
  /** Unknown while a reply is on its way, or after a refusal. */
  tables: string[] | undefined
  load(): Promise<void>
}

const live = new Set<Live>()

/** Reads again each query on screen that used one of these tables. */
export async function refresh(changed: string[] | 'everything'): Promise<void> {
  const isStale = ({ tables }: Live) =>
    changed === 'everything' || (changed.length > 0 && (tables?.some((table) => changed.includes(table)) ?? true))
  const stale = [...live].filter(isStale)
  await Promise.all(stale.map((query) => query.load()))
}

function useReply<N extends Name>(name: N, input: () => Draft<N> | null, preview: boolean) {
  const reply = shallowRef<Reply<Output<N>>>()
  let latest = 0
  const query: Live = {
    tables: undefined,
    async load() {
      const [turn, given] = [++latest, input()]
      query.tables = given ? undefined : []
      const next = given ? await send(name, given, { preview }) : undefined
      if (turn !== latest) return
      if (next?.status === 'done' && !preview) query.tables = next.read
      // An equal reply would only make the screen draw itself again.
      if (JSON.stringify(next) !== JSON.stringify(reply.value)) reply.value = next
    },
  }
  live.add(query)
  onScopeDispose(() => live.delete(query))
  watch(() => JSON.stringify(input()), query.load, { immediate: true })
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
