export type { Maneuver } from './input'
export { holdInPlace } from './limits'
export { attackOrders } from './orders'
export { attacksApi } from './procedures'
