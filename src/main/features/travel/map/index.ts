export { mapApi, type ShipMark, type Trail } from './map'
