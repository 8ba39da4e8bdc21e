import './recordTypes'

export { BUILT_IN_LANES, chartGalaxy } from './builtIn'
export * from './chart'
export { lanesStoppingAt } from './deleting'
export { allLanes } from './lanes'
export { atlasApi, regionInput } from './procedures'
export * from './systems'
export { lanes, PLACINGS, regionNames, systems } from './tables'
