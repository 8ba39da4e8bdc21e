export { peopleReferringTo, sendPeopleFrom } from './deletedSystems'
export { passagesDue } from './moving'
export { whereaboutsApi } from './procedures'
export { whereaboutsOnCard } from './views'
