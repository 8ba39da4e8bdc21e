// The fields on screen that may hold text which has been typed and not yet saved.
import { onBeforeUnmount } from 'vue'
import { ask } from './send'

interface Pending {
  save(): unknown
  /** The same campaign has been read again from its file. */
  reloaded?(): unknown
  /** Another campaign is open, so the text must not be sent. */
  setAside?(reason: string): unknown
}

const fields = new Set<Pending>()

const forEachField = (act: (field: Pending) => unknown) => Promise.all([...fields].map(act))

/** It runs before every command, and before the window closes. */
export const savePending = () => forEachField((field) => field.save())

export const resumePending = () => forEachField((field) => field.reloaded?.())

export const setPendingAside = (reason: string) => forEachField((field) => field.setAside?.(reason))

let runMayBeOpen = false

/** Any command that changes something may have begun a run of edits. */
export const noteChange = () => (runMayBeOpen = true)

/** Saves what was typed, and makes the next edit an undo step of its own. */
export async function endRunOfEdits(): Promise<void> {
  await savePending()
  if (!runMayBeOpen) return
  runMayBeOpen = false
  await ask('history.endRun', {})
}

export function usePending(field: Pending): void {
  fields.add(field)
  onBeforeUnmount(() => {
    fields.delete(field)
    field.save()
  })
}
