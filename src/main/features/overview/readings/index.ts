export { castReadings } from './cast'
