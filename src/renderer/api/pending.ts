import { onBeforeUnmount } from 'vue'

const savers = new Set<() => unknown>()

/** Saves whatever has been typed and not yet sent. It runs before every command, and before the window closes. */
export const savePending = () => Promise.all([...savers].map((save) => save()))

export function usePending(save: () => unknown): void {
  savers.add(save)
  onBeforeUnmount(() => {
    savers.delete(save)
    save()
  })
}
