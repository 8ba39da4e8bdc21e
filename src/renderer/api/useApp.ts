import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { act } from './command'
import { savePending } from './pending'
import { ask } from './send'
import type { Input, Output } from './types'
import { useDialogs } from '@/ui/useDialogs'
import { useToasts } from '@/ui/useToasts'

/** The app outside any campaign: which one is open, and the GM's preferences. */
export const useApp = defineStore('app', () => {
  const router = useRouter()
  const state = shallowRef<Output<'app.state'>>()
  /** Counts the campaigns opened, so that nothing of one stays on screen for the next. */
  const opened = ref(0)

  /** Shows whatever campaign main has open, on the screen where the GM left it. */
  async function load(): Promise<void> {
    useDialogs().close()
    // A warning may be about the very thing that brought this reload.
    if (!useToasts().toast?.tone) useToasts().show()
    await savePending()
    const next = await ask('app.state', {})
    await router.replace(next?.open?.route ?? '/')
    state.value = next
    opened.value++
  }

  async function prefer(changes: Input<'app.prefer'>): Promise<void> {
    if (state.value) state.value = { ...state.value, ...changes }
    await act('app.prefer', changes)
  }

  router.afterEach((to) => state.value?.open && void ask('app.remember', { route: to.fullPath }))

  return {
    state,
    opened,
    load,
    prefer,
    open: async (path?: string) => (await act('app.open', { path }))?.value.opened && load(),
    openSample: async () => (await act('app.sample', {})) && load(),
    close: async () => (await act('app.closeCampaign', {})) && load(),
  }
})
