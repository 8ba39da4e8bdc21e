export { sheetChoices } from './choices'
export { castReadings } from './readings'
