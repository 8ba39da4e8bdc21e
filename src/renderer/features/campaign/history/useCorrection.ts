// The state of a correction in the making: what the GM has changed, and what that would come to.
import { watchDebounced } from '@vueuse/core'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { type Outcome, run } from '@/api/command'
import { savePending } from '@/api/pending'
import type { Refused } from '@/api/query'
import { ask, send } from '@/api/send'
import type { Output, Question } from '@/api/types'

/** Milliseconds after the last key, before the other past is worked out again. */
const TYPING_PAUSE = 250

export function useCorrection(entryId: number, takesBack: boolean) {
  const name = takesBack ? 'history.takeBack' : 'history.correct'
  const input = ref<Record<string, unknown>>({})
  const answers = ref<Record<string, unknown>>({})
  const outcome = shallowRef<Output<'history.correct'>>()
  const refusal = shallowRef<Refused>()
  /** The questions that the correction raises, which were not asked the first time. */
  const raised = shallowRef<Question[]>([])
  /** `outcome` and `refusal` are about the form as it stands. */
  const isCurrent = ref(false)
  const running = ref(0)
  let latest = 0

  const call = () => (takesBack ? { entryId } : { entryId, input: input.value })

  async function whileRunning<T>(work: Promise<T>): Promise<T> {
    running.value++
    return work.finally(() => running.value--)
  }

  async function stop(): Promise<void> {
    if (running.value) await ask('app.cancelJob', {})
  }

  async function compare(): Promise<void> {
    const turn = ++latest
    await stop()
    await savePending()
    if (turn !== latest) return
    const reply = await whileRunning(send(name, call(), { preview: true, answers: answers.value }))
    if (turn !== latest) return
    isCurrent.value = true
    refusal.value = reply.status === 'refused' || reply.status === 'failed' ? reply : undefined
    if (reply.status !== 'done') return
    outcome.value = reply.value
    raised.value = [...raised.value.filter(({ key }) => key in answers.value), ...reply.assumed]
  }

  /** Nothing is saved that the GM has not seen, so an early Enter only brings the comparison up to date. */
  async function save(): Promise<Outcome> {
    if (!isCurrent.value || refusal.value) return compare().then(() => ({}))
    const shown = Object.fromEntries(raised.value.map(({ key, assume }) => [key, assume]))
    return whileRunning(run(name, call(), { answers: { ...shown, ...answers.value } }))
  }

  function outdate(): void {
    latest++
    isCurrent.value = false
  }

  watch([input, answers], outdate, { deep: true, flush: 'sync' })
  watchDebounced([input, answers], () => isCurrent.value || compare(), { deep: true, debounce: TYPING_PAUSE })
  onScopeDispose(() => {
    outdate()
    isCurrent.value = true
    void stop()
  })
  void compare()

  return { input, answers, outcome, refusal, raised, isCurrent, busy: computed(() => running.value > 0), save }
}
