export type { Format } from './formats'
export { exportsApi } from './procedures'
