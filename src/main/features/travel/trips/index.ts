import './recordTypes'

export { endWrecksTrip, jumped, tripsDue } from './flight'
export { legsOwed, tripsApi } from './procedures'
export { trips } from './tables'
export * from './trip'
