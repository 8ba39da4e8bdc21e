export { attitudeInput, standingsApi } from './procedures'
export { addStanding, attitudeOf, standingOn, deleteStandingsOf, logStanding, standingParticulars } from './standing'
