export {
  crewApi,
  holderOf,
  keepGunner,
  operatorOf,
  postedAt,
  sizeLinesAboard,
  stationActs,
  stationCheck,
  stationsOf,
} from './procedures'
export type { Station } from './tables'
