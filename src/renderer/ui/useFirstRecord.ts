import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { holdScreen } from '@/api/query'

/** With no record open beside a list, opens the party's first, or else the first. */
export function useFirstRecord(
  id: () => number | undefined,
  rows: () => { id: number; party?: boolean }[] | undefined,
) {
  const router = useRouter()
  watch([id, rows], ([shown, all]) => {
    const first = all?.find(({ party }) => party) ?? all?.[0]
    if (!shown && first) holdScreen(router.replace({ params: { id: first.id } }))
  })
}
