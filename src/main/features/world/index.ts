// The galaxy: its systems and lanes.
import { on } from '../../core'
import { lookUp } from '../campaign/secrets'
import { founded } from '../campaign/settings'
import { atlasApi, chartGalaxy, lookUpPlace } from './atlas'

export const world = {
  procedures: [atlasApi],
  handlers: [on(founded, chartGalaxy), on(lookUp, lookUpPlace)],
} as const
