export { diceOrders } from './orders'
export { diceApi } from './procedures'
export { type Offer, readRoll, type Roll, roll, seedDice } from './roll'
