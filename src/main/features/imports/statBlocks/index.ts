export { statBlocksApi } from './procedures'
export type { Reading } from './reading'
