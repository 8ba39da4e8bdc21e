export { attempt, fitShip } from './act'
export { stationsApi } from './procedures'
export { lastMove } from './states'
