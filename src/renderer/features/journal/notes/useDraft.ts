import { useDebounceFn } from '@vueuse/core'
import { nextTick, ref, watch } from 'vue'
import { usePending } from '@/api/pending'

interface Field {
  value: string
  save: (text: string) => Promise<string | undefined>
}

/** Text that saves as it is typed, and follows the campaign whenever nothing is waiting to be saved. */
export function useDraft(field: Field, replaced: (text: string) => void) {
  const text = ref(field.value)
  const problem = ref<string>()
  /** Bound as typing begins, so that the text goes to its own record even if the screen has moved on. */
  let pending: Field['save'] | undefined
  let saving: Promise<void> | undefined

  async function send(): Promise<void> {
    while (pending) {
      const save = pending
      pending = undefined
      problem.value = await save(text.value)
      // The saved text comes back as the field's value, and must not replace what was typed meanwhile.
      await nextTick()
    }
  }

  const commit = () => (saving ??= send().finally(() => (saving = undefined)))
  const commitSoon = useDebounceFn(commit, 700, { maxWait: 5000 })

  function typed(next: string): void {
    text.value = next
    pending ??= field.save
    problem.value = undefined
    void commitSoon()
  }

  watch(
    () => field.value,
    (value) => {
      if (pending || saving || value === text.value) return
      text.value = value
      replaced(value)
    },
  )
  usePending(commit)
  return { text, problem, typed, commit }
}
