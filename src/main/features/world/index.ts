// The galaxy: its systems, lanes and places, its factions, and how they all stand with each other and the party.
import { on } from '../../core'
import { deleting, particulars, referrers } from '../campaign/records'
import { founded } from '../campaign/settings'
import { atlasApi, chartGalaxy, lanesStoppingAt } from './atlas'
import { factionsApi } from './factions'
import { placeParticulars, placesApi, placesLyingIn, releasePlacesIn } from './places'
import { deleteStandingsOf, standingParticulars, standingsApi } from './standings'
import { deleteTiesOf, tieParticulars, tiesApi, tiesReferringTo } from './ties'

export const world = {
  procedures: [atlasApi, placesApi, factionsApi, tiesApi, standingsApi],
  handlers: [
    on(founded, chartGalaxy),
    on(referrers, lanesStoppingAt),
    on(referrers, placesLyingIn),
    on(referrers, tiesReferringTo),
    on(deleting, releasePlacesIn),
    on(deleting, deleteTiesOf),
    on(deleting, deleteStandingsOf),
    on(particulars, placeParticulars),
    on(particulars, standingParticulars),
    on(particulars, tieParticulars),
  ],
} as const
