import { useDebounceFn } from '@vueuse/core'
import { nextTick, onUnmounted, ref, watch } from 'vue'
import { usePending } from './pending'
import { useUnsaved } from './unsaved'

interface Field {
  value: string | number | null
  label: string
  /** Returns the reason if the text was refused. */
  save: (text: string) => Promise<string | undefined>
}

const CHANGED_MEANWHILE = 'It was changed elsewhere before this was saved.'

/**
 * The text of a field that is edited in place. It follows the campaign whenever nothing waits to be saved.
 * Text that is refused stays in the field, and goes among the unsaved texts if the field cannot keep it.
 */
export function useDraft(field: Field, replaced?: (text: string) => void) {
  const unsaved = useUnsaved()
  const stored = () => String(field.value ?? '')
  const text = ref(stored())
  const problem = ref<string>()
  /** Lasts from the first key until the text is saved or given up. */
  let draft: { id: string; save: Field['save']; label: string; typedOver: string; sent: boolean } | undefined
  let saving: Promise<void> | undefined

  function keep(reason: string): void {
    // A mistyped number is not worth the GM's time to discard.
    if (!draft || typeof field.value === 'number') return
    unsaved.keep({ id: draft.id, label: draft.label, text: text.value, reason })
  }

  function endDraft(): void {
    if (draft) unsaved.inFields.delete(draft.id)
    draft = undefined
    problem.value = undefined
  }

  function showStored(): void {
    if (draft || text.value === stored()) return
    text.value = stored()
    replaced?.(text.value)
  }

  async function send(): Promise<void> {
    while (draft && !draft.sent) {
      const sending = draft
      sending.sent = true
      const refusal = await sending.save(text.value)
      // The saved text comes back as the field's value, and must not replace what was typed meanwhile.
      await nextTick()
      if (draft !== sending) continue
      problem.value = refusal
      if (refusal) {
        keep(refusal)
      } else {
        unsaved.discard(sending.id)
        sending.typedOver = stored()
        if (sending.sent) endDraft()
      }
    }
  }

  const commit = () => (saving ??= send().finally(() => (saving = undefined)))

  /** While the GM types, saves come more often than the pause that ends a run of edits. */
  const commitSoon = useDebounceFn(commit, 700, { maxWait: 5000 })

  /** Sends the text even if it was refused before. */
  async function commitAgain(): Promise<void> {
    if (draft && !saving) draft.sent = false
    await commit()
  }

  function typed(next: string): void {
    // The save is bound now, so that the text goes to its own record even if the screen has moved on.
    draft ??= { id: crypto.randomUUID(), save: field.save, label: field.label, typedOver: stored(), sent: false }
    draft.sent = false
    unsaved.inFields.add(draft.id)
    text.value = next
    problem.value = undefined
  }

  function revert(): void {
    if (draft) unsaved.discard(draft.id)
    endDraft()
    showStored()
  }

  function setAside(reason: string): void {
    keep(reason)
    endDraft()
    showStored()
  }

  async function reloaded(): Promise<void> {
    await saving
    if (draft?.typedOver === stored()) await commitAgain()
    else setAside(CHANGED_MEANWHILE)
  }

  watch(stored, () => {
    if (!draft) showStored()
    else if (problem.value && !saving) setAside(problem.value)
  })
  usePending({ save: commit, reloaded, setAside })
  onUnmounted(() => draft && unsaved.inFields.delete(draft.id))
  return { text, problem, typed, commit, commitSoon, commitAgain, revert, showStored }
}
