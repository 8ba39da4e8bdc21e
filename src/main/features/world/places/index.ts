export {
  addPlace,
  editPlace,
  placeAt,
  placeName,
  placeRows,
  placesLyingIn,
  placesNamed,
  releasePlacesIn,
  systemOfPlace,
} from './place'
export { placesApi } from './procedures'
export { places } from './tables'
export { placeParticulars } from './views'
