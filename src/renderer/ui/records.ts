import type { Ref } from '@/api/types'
import { useApp } from '@/api/useApp'

/** The screen that shows a record, if one does. */
export function routeTo(ref: Ref): string | undefined {
  const [type = '', id] = ref.split(':')
  const route = useApp().state?.recordRoutes[type]
  return route ? `${route}${id}` : undefined
}

export const idOf = (ref: Ref): number => Number(ref.split(':')[1])
