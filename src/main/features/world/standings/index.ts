import './recordTypes'

export { attitudeInput, standingsApi } from './procedures'
export { addStanding, attitudeOf, deleteStandingsOf, logStanding, standingParticulars } from './standing'
