export { corvetteFaults } from './limits'
export {
  addShip,
  damageRunningDrive,
  engageBackup,
  fittingsIn,
  ratingInput,
  setDrive,
  shipInput,
  shipsApi,
} from './procedures'
export * from './ship'
export { MODIFICATIONS, ships, stays } from './tables'
