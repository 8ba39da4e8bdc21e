import { computed } from 'vue'
import { useQuery } from '@/api/query'

/** The game session in play, or else the next planned one. A GM who has written nothing for it gets nothing. */
export function useTonight() {
  const atHand = useQuery('scenes.atHand')
  return computed(() => {
    const session = atHand.value?.session
    return session && (atHand.value?.hasScenes || session.prep || session.threads.length) ? session : undefined
  })
}
