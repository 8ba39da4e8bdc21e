export { crewApi } from './procedures'
export {
  holderOf,
  keepGunner,
  operatorOf,
  postedAt,
  sizeLinesAboard,
  stationActs,
  stationCheck,
  stationsOf,
} from './stations'
export { type Station } from './tables'
