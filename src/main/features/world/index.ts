// The galaxy: its systems and lanes.
import { on } from '../../core'
import { founded } from '../campaign/settings'
import { atlasApi, chartGalaxy } from './atlas'

export const world = {
  procedures: [atlasApi],
  handlers: [on(founded, chartGalaxy)],
} as const
