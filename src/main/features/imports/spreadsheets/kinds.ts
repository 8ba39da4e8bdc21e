import { charactersTable, shipsTable } from './actors'
import { bondsTable } from './bonds'
import { factionsTable } from './factions'
import { gearTable } from './gear'
import { lanesTable } from './lanes'
import { ledgerTable } from './ledger'
import { navDataTable } from './navData'
import { placesTable } from './places'
import { systemsTable } from './systems'
import { tripsTable } from './trips'

/** In the order of import: each may name records of the kinds before it. */
export const KINDS = {
  systems: systemsTable,
  lanes: lanesTable,
  characters: charactersTable,
  ships: shipsTable,
  places: placesTable,
  factions: factionsTable,
  bonds: bondsTable,
  trips: tripsTable,
  navData: navDataTable,
  ledger: ledgerTable,
  gear: gearTable,
}

export type KindName = keyof typeof KINDS

export const KIND_NAMES = Object.keys(KINDS) as KindName[]
