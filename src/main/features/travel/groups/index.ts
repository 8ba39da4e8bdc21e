export { groupsApi } from './procedures'
export { groupReadings } from './readings'
export { splitOffer } from './splitting'
