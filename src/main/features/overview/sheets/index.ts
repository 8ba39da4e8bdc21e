export { characterSheetsApi } from './characters'
export { type ShipCard, shipSheetsApi, type Whereabouts } from './ships'
