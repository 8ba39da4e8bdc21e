export { changedIds, clockReading, type Reading, readings } from './differences'
export type { Chosen, Field } from './form'
export { historyApi } from './procedures'
