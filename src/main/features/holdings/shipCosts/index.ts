export { shipDaysDue } from './days'
export { chargeJump, tripCost } from './jumps'
export { shipCostsApi } from './procedures'
export { upkeepOwed } from './upkeep'
