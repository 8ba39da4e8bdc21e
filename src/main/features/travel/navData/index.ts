export { deleteNavDataFor, navDataReferringTo } from './deletedPlaces'
export { navDataApi } from './procedures'
export * from './records'
export { type Covers, navData } from './tables'
