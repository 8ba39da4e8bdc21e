export { sheetChoices } from './choices'
export { castReadings } from './readings'
export { subjectChoices } from './subjects'
