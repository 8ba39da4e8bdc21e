// The galaxy: its systems, lanes and places, and the factions in it.
import { on } from '../../core'
import { deleting, referrers } from '../campaign/records'
import { founded } from '../campaign/settings'
import { atlasApi, chartGalaxy, lanesStoppingAt } from './atlas'
import { factionsApi } from './factions'
import { placesApi, placesLyingIn, releasePlacesIn } from './places'

export const world = {
  procedures: [atlasApi, placesApi, factionsApi],
  handlers: [
    on(founded, chartGalaxy),
    on(referrers, lanesStoppingAt),
    on(referrers, placesLyingIn),
    on(deleting, releasePlacesIn),
  ],
} as const
