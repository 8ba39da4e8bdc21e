import type { Done, Output } from '@/api/types'
import { showResult } from '@/ui/showResult'
import { openDialog } from '@/ui/useDialogs'
import { useToasts } from '@/ui/useToasts'
import SplitDialog from './SplitDialog.vue'

type Departure = Done<Output<'whereabouts.travel'>>

/** Shows a departure. If it left some of the party behind, it offers to give the travellers their own time. */
export function showDeparture(title: string, done: Departure | undefined): void {
  const offer = done?.value.splitOffer
  if (!offer) return void showResult(title, done)
  const action = { label: 'Split the party…', run: () => openDialog(SplitDialog, { ids: offer.ids, name: offer.name }) }
  useToasts().show({ title: `${title}: ${offer.text}`, story: done.story, action })
}
