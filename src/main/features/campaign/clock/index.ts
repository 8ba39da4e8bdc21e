export * from './agenda'
export { clockOrders } from './orders'
export { clockApi, passTime } from './procedures'
