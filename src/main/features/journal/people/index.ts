export { peopleOrders } from './orders'
export { personParticulars } from './person'
export { peopleApi } from './procedures'
