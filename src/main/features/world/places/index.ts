import './recordTypes'

export * from './place'
export { placesApi } from './procedures'
export { places } from './tables'
export { placeParticulars } from './views'
