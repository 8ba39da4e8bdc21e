import type { Named } from '../../core'
import type { Due } from '../clock'

export const eventsDue = (): Due[] => []
export const lookUpEvent = (): Named[] => []
export const almanacApi = {}
