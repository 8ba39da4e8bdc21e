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
  struck,
  type Struck,
  wrecked,
} from './harm'
export { areaDamage, type Caught, hasCover, hasEvasion, strikeArea } from './area'
export { bonusHitPoints } from './bonusHitPoints'
export { harmOrders } from './orders'
export { harmApi } from './procedures'
export { cure, heal, moveUp, recover } from './recovery'
export { offerRest, rest } from './rest'
export { type Move, moveText } from './story'
