export { downtimeApi } from './procedures'
export type { Pursuit } from './pursuit'
