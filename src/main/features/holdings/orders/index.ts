export { creditOrders } from './orders'
