// Who answers each event and survey. Handlers of one hook run in the order listed here.
import { stockCatalog } from './features/catalog'
import { eventsDue, lookUpEvent } from './features/almanac'
import { on } from './core'
import { lookUpActor, removing } from './features/actors'
import { chartGalaxy, lookUpPlace } from './features/atlas'
import { chainPartners, collectOwedFeat, eraseBondsOf, featsOwed, lookUpBond, passSympathy } from './features/bonds'
import { startClock } from './features/calendar'
import { founded } from './features/campaign'
import { forcePointOffer, levelled, refillDue } from './features/characters'
import { agenda, timePassed } from './features/clock'
import { seedDice } from './features/dice'
import { effectsDue } from './features/effects'
import { bystanders, harmed, offerRest, slain } from './features/harm'
import { bandsDue } from './features/navData'
import { lookUp } from './features/secrets'
import { leaveCraftBehind, underWay } from './features/ships'
import { rollOffers } from './features/stats'
import { owed } from './features/table'
import { endWrecksTrip, legsOwed, lookUpTrip, tripsDue, whyUnderWay } from './features/trips'

export const wiring = [
  on(founded, startClock),
  on(founded, seedDice),
  on(founded, chartGalaxy),
  on(founded, stockCatalog),

  on(agenda, effectsDue),
  on(agenda, refillDue),
  on(agenda, bandsDue),
  on(agenda, tripsDue),
  on(agenda, eventsDue),
  on(timePassed, offerRest),

  on(bystanders, chainPartners),
  on(slain, endWrecksTrip),
  on(harmed, passSympathy),

  on(rollOffers, forcePointOffer),
  on(levelled, collectOwedFeat),
  on(underWay, whyUnderWay),

  on(removing, eraseBondsOf),
  on(removing, leaveCraftBehind),

  on(owed, legsOwed),
  on(owed, featsOwed),

  on(lookUp, lookUpActor),
  on(lookUp, lookUpPlace),
  on(lookUp, lookUpTrip),
  on(lookUp, lookUpBond),
  on(lookUp, lookUpEvent),
]
