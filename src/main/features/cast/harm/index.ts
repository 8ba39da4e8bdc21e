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
  type Struck,
  wrecked,
} from './harm'
export { areaDamage, type Caught, strikeArea } from './area'
export { harmOrders } from './orders'
export { harmApi } from './procedures'
export { heal, moveUp, recover } from './recovery'
export { offerRest } from './rest'
export { type Move, moveText } from './story'
