export { followRows, mergeIndexes } from './indexing'
export type { Order } from './orders'
export { searchApi } from './procedures'
export type { Target } from './sources'
