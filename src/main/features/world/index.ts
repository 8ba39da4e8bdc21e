// The galaxy: its systems and lanes.
import { on } from '../../core'
import { referrers } from '../campaign/records'
import { founded } from '../campaign/settings'
import { atlasApi, chartGalaxy, lanesStoppingAt } from './atlas'

export const world = {
  procedures: [atlasApi],
  handlers: [on(founded, chartGalaxy), on(referrers, lanesStoppingAt)],
} as const
