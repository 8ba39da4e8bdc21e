export { followRows, hasStaleRows, mergeIndexes, refreshOnOpening } from './indexing'
export { searchApi } from './procedures'
export type { Target } from './sources'
