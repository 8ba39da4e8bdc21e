export {
  bystanders,
  debilitate,
  type Debilitation,
  type Fall,
  harmed,
  revived,
  slain,
  slay,
  type Source,
  strike,
} from './harm'
export { harmOrders } from './orders'
export { harmApi } from './procedures'
export { heal, moveUp, offerRest, recover } from './recovery'
export { type Move, moveText } from './story'
