// Nav data and trips through hyperspace.
import { on } from '../../core'
import { agenda } from '../campaign/clock'
import { owed } from '../campaign/owed'
import { deleting, referrers } from '../campaign/records'
import { slain } from '../cast/harm'
import { leftInHyperspace, underWay } from '../cast/ships'
import { mapApi } from './map'
import { bandsDue, deleteNavDataFor, navDataApi, navDataReferringTo } from './navData'
import {
  clearTrafficFrom,
  endWrecksTrip,
  legsOwed,
  strandCraft,
  trafficReferringTo,
  tripsApi,
  tripsDue,
  whyUnderWay,
} from './trips'

export const travel = {
  procedures: [navDataApi, tripsApi, mapApi],
  handlers: [
    on(agenda, bandsDue),
    on(agenda, tripsDue),
    on(slain, endWrecksTrip),
    on(underWay, whyUnderWay),
    on(leftInHyperspace, strandCraft),
    on(owed, legsOwed),
    on(referrers, trafficReferringTo),
    on(referrers, navDataReferringTo),
    on(deleting, clearTrafficFrom),
    on(deleting, deleteNavDataFor),
  ],
} as const
