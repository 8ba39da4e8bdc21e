export { attempt, fitShip } from './act'
export { stationsApi } from './procedures'
