import { createSharedComposable } from '@vueuse/core'
import { useQuery } from './query'

/** Queries that many parts of the window share. */
export const useCampaign = createSharedComposable(() => useQuery('campaign.get'))
export const useReference = createSharedComposable(() => useQuery('rules.reference'))
export const useHistory = createSharedComposable(() => useQuery('history.get'))
export const useSession = createSharedComposable(() => useQuery('sessions.current'))
