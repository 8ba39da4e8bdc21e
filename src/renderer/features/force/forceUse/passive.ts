import { act, type Outcome } from '@/api/command'
import type { Output } from '@/api/types'
import { showResult } from '@/ui/showResult'
import { openDialog } from '@/ui/useDialogs'
import PassiveResults from './PassiveResults.vue'

export function showPassive(done: Outcome<Output<'forceUse.passive'>>['done']): void {
  if (done?.value.length) openDialog(PassiveResults, { results: done.value })
  else showResult('The meditation is interrupted', done)
}

/** For the whole party, unless ids are given. */
export const rollPassive = (ids?: number[]) => act('forceUse.passive', { ids }).then(showPassive)
