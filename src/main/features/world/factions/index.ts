import './recordTypes'

export * from './faction'
export { factionsApi } from './procedures'
export { factions } from './tables'
