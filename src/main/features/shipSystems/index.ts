export * from './state'
export type { SystemKey } from './tables'

export const shipSystemsApi = {}
