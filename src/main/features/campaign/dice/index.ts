export { diceOrders } from './orders'
export { diceApi } from './procedures'
export * from './roll'
