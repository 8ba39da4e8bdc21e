import { ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { Card, Input } from '@/api/types'
import { routeTo } from '@/ui/format'

export type ListView = Required<Omit<Input<'characters.list'>, 'offset'>>

export const useListView = () => ref<ListView>({ search: '', show: 'all', sort: 'name', limit: 40 })

/** With no sheet open, opens the first in the list. */
export function useFirstSheet(id: () => number | undefined, rows: () => Card[] | undefined): void {
  const router = useRouter()
  watch([id, rows], ([shown, all]) => {
    const first = all?.find(({ party }) => party) ?? all?.[0]
    if (!shown && first) void router.replace(routeTo(first.ref)!)
  })
}
