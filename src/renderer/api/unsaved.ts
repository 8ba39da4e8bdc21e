// Typed text that did not reach the campaign. It is kept in the window's own storage until the GM discards it.
import { useEventListener, useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, reactive } from 'vue'

export interface UnsavedText {
  id: string
  /** The field that it was typed into. */
  label: string
  text: string
  reason: string
}

export const useUnsaved = defineStore('unsaved', () => {
  const kept = useLocalStorage<UnsavedText[]>('unsaved', [], { flush: 'sync', writeDefaults: false })
  /** Texts that still stand in their fields. They are kept all the same, in case the window closes. */
  const inFields = reactive(new Set<string>())

  function discard(id: string): void {
    if (kept.value.some((each) => each.id === id)) kept.value = kept.value.filter((each) => each.id !== id)
  }

  function keep(unsaved: UnsavedText): void {
    discard(unsaved.id)
    if (unsaved.text.trim()) kept.value = [...kept.value, unsaved]
  }

  const typedInto = new WeakSet<EventTarget>()
  useEventListener(document, 'input', ({ target }) => target && typedInto.add(target), { capture: true })

  /** For dialogs that are about to be closed over the GM's head. */
  function keepDialogs(reason: string): void {
    const fields = document.querySelectorAll<HTMLInputElement>('dialog :is(textarea, [type=text], input:not([type]))')
    for (const field of [...fields].filter((each) => typedInto.has(each))) {
      const title = field.closest('dialog')?.querySelector('h1')?.textContent
      const name = field.ariaLabel ?? field.labels?.[0]?.textContent
      keep({ id: crypto.randomUUID(), label: [title, name].filter(Boolean).join(': '), text: field.value, reason })
    }
  }

  /** Those that the GM can see nowhere else. */
  const stranded = computed(() => kept.value.filter(({ id }) => !inFields.has(id)))
  return { stranded, inFields, keep, keepDialogs, discard }
})
