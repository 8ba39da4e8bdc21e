export { winsContest } from './contest'
export { partyOrders } from './orders'
export { partyApi } from './procedures'
