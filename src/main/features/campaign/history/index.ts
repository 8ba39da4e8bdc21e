export { changedIds, clockReading, type Reading, readings } from './differences'
export { type Chosen, type Field, type FieldChoice, fieldChoices, type FieldOfStep } from './form'
export { historyApi } from './procedures'
