export { deleteNavDataFor, navDataReferringTo } from './deletedPlaces'
export { navDataApi } from './procedures'
export { addNavData, bandsDue, coversText, dataFor, keyOf, navRows, navView, type NavView } from './records'
export { type Covers, navData } from './tables'
