export * from './agenda'
export { clockOrders } from './orders'
export { passTime } from './passing'
export { clockApi } from './procedures'
