import { importsApi } from './features/imports'
import { spreadsheetsApi } from './features/spreadsheets'
import { searchApi } from './features/search'
import { notesApi } from './features/notes'
import { attacksApi } from './features/attacks'
import { skimmingApi } from './features/skimming'
import { stationsApi } from './features/stations'
import { shipyardApi } from './features/shipyard'
import { collisionsApi } from './features/collisions'
import { shipSystemsApi } from './features/shipSystems'
import { encountersApi } from './features/encounters'
import { crewApi } from './features/crew'
import { chainsApi } from './features/chains'
import { forceUseApi } from './features/forceUse'
import { reactionsApi } from './features/reactions'
import { powersApi } from './features/powers'
import { rulebookApi } from './features/rulebook'
import { catalogApi } from './features/catalog'
import { almanacApi } from './features/almanac'
import type { z } from 'zod'
import type { AnyProcedure } from './core'
import { actorsApi } from './features/actors'
import { atlasApi } from './features/atlas'
import { bondsApi } from './features/bonds'
import { calendarApi } from './features/calendar'
import { campaignApi } from './features/campaign'
import { charactersApi } from './features/characters'
import { clockApi } from './features/clock'
import { diceApi } from './features/dice'
import { effectsApi } from './features/effects'
import { exportsApi } from './features/exports'
import { fleetApi } from './features/fleet'
import { harmApi } from './features/harm'
import { historyApi } from './features/history'
import { logApi } from './features/log'
import { navDataApi } from './features/navData'
import { playersApi } from './features/players'
import { referenceApi } from './features/reference'
import { secretsApi } from './features/secrets'
import { sessionsApi } from './features/sessions'
import { shipsApi } from './features/ships'
import { statsApi } from './features/stats'
import { tableApi } from './features/table'
import { tripsApi } from './features/trips'

/** Every procedure. The window's types derive from this map. */
export const api = {
  ...campaignApi,
  ...calendarApi,
  ...secretsApi,
  ...logApi,
  ...historyApi,
  ...diceApi,
  ...clockApi,
  ...actorsApi,
  ...effectsApi,
  ...statsApi,
  ...charactersApi,
  ...harmApi,
  ...tableApi,
  ...bondsApi,
  ...catalogApi,
  ...powersApi,
  ...reactionsApi,
  ...forceUseApi,
  ...chainsApi,
  ...atlasApi,
  ...shipsApi,
  ...navDataApi,
  ...tripsApi,
  ...fleetApi,
  ...crewApi,
  ...encountersApi,
  ...shipSystemsApi,
  ...collisionsApi,
  ...shipyardApi,
  ...stationsApi,
  ...skimmingApi,
  ...attacksApi,
  ...notesApi,
  ...sessionsApi,
  ...almanacApi,
  ...playersApi,
  ...exportsApi,
  ...spreadsheetsApi,
  ...importsApi,
  ...referenceApi,
  ...rulebookApi,
  ...searchApi,
} satisfies Record<string, AnyProcedure>

export type Api = typeof api

export type InputOf<P> = P extends { input: infer Schema } ? z.input<Schema> : never

export type OutputOf<P> = P extends { run(...args: never[]): infer Value } ? Awaited<Value> : never
