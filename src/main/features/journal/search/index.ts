export { followRows, mergeIndexes } from './indexing'
export { searchApi } from './procedures'
export type { Target } from './sources'
