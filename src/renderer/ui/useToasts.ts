import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Told } from '@/api/types'

export interface Toast {
  title: string
  tone?: 'bad' | 'warn'
  story?: Told[]
  action?: { label: string; run: () => unknown }
  /** Stays until it is dismissed or replaced. */
  sticky?: boolean
}

/** One message at a time, at the foot of the screen. */
export const useToasts = defineStore('toasts', () => {
  const toast = shallowRef<Toast>()
  let timer: number | undefined

  function show(next?: Toast): void {
    toast.value = next
    clearTimeout(timer)
    if (next && !next.sticky) timer = window.setTimeout(show, next.story || next.tone || next.action ? 9000 : 4500)
  }

  /** Once the campaign has changed again, a result is old news, and its Undo would take back something else. */
  const dismissStale = () => toast.value?.sticky || show()

  return { toast, show, dismissStale }
})
