import type { Target } from '@main/features/journal/search'
import { entryRoute } from '@/features/force/catalog/kinds'
import { routeTo } from '@/ui/records'

export function routeOf(target: Target): string {
  if ('ref' in target) return routeTo(target.ref) ?? '/'
  return 'sessionId' in target
    ? `/journal/${target.sessionId ?? 'all'}`
    : entryRoute(target.catalog as 'power', target.id)
}

export const routeToLine = ({ id, sessionId }: { id: number; sessionId: number | null }): string =>
  `${routeOf({ sessionId })}?line=${id}`
