import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { act } from '@/api/command'
import { savePending } from '@/api/pending'
import { outdate } from '@/api/replies'
import { ask } from '@/api/send'
import type { Input, Output } from '@/api/types'
import OpenArchiveDialog from '@/features/backups/OpenArchiveDialog.vue'
import { openDialog, useDialogs } from '@/ui/useDialogs'
import { useToasts } from '@/ui/useToasts'
import { router } from './router'

/** The app outside any campaign: which one is open, and the GM's preferences. */
export const useApp = defineStore('app', () => {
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
    outdate('everything')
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
    async openArchive() {
      const path = (await act('archive.pick', {}))?.value
      if (path) openDialog(OpenArchiveDialog, { path, opened: load })
    },
    openSample: async () => (await act('app.sample', {})) && load(),
    close: async () => (await act('app.closeCampaign', {})) && load(),
  }
})
