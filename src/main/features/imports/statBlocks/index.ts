export { readStatBlocks } from './read'
export type { Reading } from './reading'
