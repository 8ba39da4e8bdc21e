import './recordTypes'

export { type Gift, giveItem } from './giving'
export { dropGear } from './item'
export { type Keeper, keeperAt, keeperInput } from './keeper'
export { found as foundAsLoot } from './story'
