import { act, type Outcome } from '@/api/command'
import type { Output } from '@/api/types'
import { showResult } from '@/ui/showResult'
import { openDialog } from '@/ui/useDialogs'
import { useToasts } from '@/ui/useToasts'
import PassiveResults from './PassiveResults.vue'

export function showPassive(done: Outcome<Output<'forceUse.passive'>>['done']): void {
  if (done?.value.length) openDialog(PassiveResults, { results: done.value })
  else showResult('The meditation is interrupted', done)
}

/** For the whole party, unless ids are given. */
export async function rollPassive(ids?: number[]): Promise<void> {
  const done = await act('forceUse.passive', { ids })
  if (done?.value.length === 0)
    useToasts().show({ title: 'Nobody in the party is Force-sensitive', tone: 'warn', story: [] })
  else showPassive(done)
}
