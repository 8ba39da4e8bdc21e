export { jumpsInSecret, legsOwed } from './course'
export { clearTrafficFrom, trafficReferringTo } from './deletedSystems'
export { endWrecksTrip, jumped, strandCraft, tripsDue } from './flight'
export { whereWas } from './history'
export { tripsApi } from './procedures'
export { trips } from './tables'
export {
  involvesSecret,
  isUnderWay,
  shareOfTime,
  type Trip,
  tripRows,
  tripSummary,
  tripUnderWay,
  type TripView,
  tripView,
  trueProgress,
  whyUnderWay,
} from './trip'
