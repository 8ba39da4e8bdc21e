// Characters and ships: their numbers, what changes those, and harm.
import { on } from '../../core'
import { agenda, timePassed } from '../campaign/clock'
import { actorsApi, removing, weaponRenamed } from './actors'
import { charactersApi, forcePointOffer, refillDue } from './characters'
import { rollOffers, statsApi } from './checks'
import { crewApi, keepGunner } from './crew'
import { effectsApi, effectsDue } from './effects'
import { harmApi, offerRest } from './harm'
import { leaveCraftBehind, shipsApi } from './ships'

export const cast = {
  procedures: [actorsApi, effectsApi, statsApi, charactersApi, shipsApi, crewApi, harmApi],
  handlers: [
    on(agenda, effectsDue),
    on(agenda, refillDue),
    on(timePassed, offerRest),
    on(rollOffers, forcePointOffer),
    on(weaponRenamed, keepGunner),
    on(removing, leaveCraftBehind),
  ],
} as const
