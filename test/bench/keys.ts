// The six ratios that Starlane is held to.
import { mapValues, round } from 'es-toolkit'
import type { Results } from './parts'
import type { Timings } from './timing'

export const TARGETS = {
  launchVsBare: '≤ 1.5',
  memoryVsBare: '≤ 1.5',
  commandVsBare: '≤ 5',
  openSpeedupVsWiki: '≥ 4',
  searchSpeedupVsWiki: '≥ 10',
  growthAtTenfold: '≤ 1.5',
}

const ratios = (above: Timings, below: Timings) =>
  Object.keys(above).map((key) => above[key].median / below[key].median)

/** A key is null where one of its parts was left out of the run. */
export function keysOf({ launch, wiki, search, commands, window }: Results) {
  const keys: Record<keyof typeof TARGETS, number | undefined> = {
    launchVsBare: launch && launch.large.median / launch.bare.median,
    memoryVsBare: window && window.large.memory / window.bareMemory,
    commandVsBare:
      commands && Math.max(...Object.values(commands.large).map(({ p95 }) => p95)) / commands.bare.commit.p95,
    openSpeedupVsWiki: launch && wiki && wiki.open.median / launch.large.median,
    searchSpeedupVsWiki: search && wiki && Math.min(...ratios(wiki.search, search)),
    growthAtTenfold:
      commands &&
      window &&
      Math.max(...ratios(commands.large, commands.small), ...ratios(window.large.screens, window.small.screens)),
  }
  return mapValues(keys, (ratio) => (ratio === undefined ? null : round(ratio, 2)))
}
