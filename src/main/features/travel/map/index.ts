export type { ShipMark, Trail } from './map'
export { mapApi } from './procedures'
