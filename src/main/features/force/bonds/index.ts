import './recordTypes'

export * from './bond'
export * from './feats'
export * from './perception'
export { bondsApi, eraseBondsOf } from './procedures'
export { chainPartners, passSympathy } from './sympathy'
export { bonds, RELATIONS } from './tables'
export * from './views'
