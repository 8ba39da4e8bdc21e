// Nav data and trips through hyperspace.
import { on } from '../../core'
import { agenda } from '../campaign/clock'
import { owed } from '../campaign/owed'
import { slain } from '../cast/harm'
import { underWay } from '../cast/ships'
import { mapApi } from './map'
import { bandsDue, navDataApi } from './navData'
import { endWrecksTrip, legsOwed, tripsApi, tripsDue, whyUnderWay } from './trips'

export const travel = {
  procedures: [navDataApi, tripsApi, mapApi],
  handlers: [
    on(agenda, bandsDue),
    on(agenda, tripsDue),
    on(slain, endWrecksTrip),
    on(underWay, whyUnderWay),
    on(owed, legsOwed),
  ],
} as const
