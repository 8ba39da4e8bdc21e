import { maxBy } from 'es-toolkit'
import type { Band } from './navData'
import { type Region, REGION_MODIFIERS } from './regions'
import { HOUR, MINUTE, ROUND } from './time'
import { count } from './words'
import { type Line, lineIf } from './working'

/** A5: the DC modifier for each face of the hazard die, from 1. */
export const HAZARD_MODIFIERS = [0, 0, 0, 2, 4, 6, 8, 10, 15, 20, 25, 30]

export const hazardLine = (face: number, die: number): Line => ({
  source: `Hazard die: ${face} on a d${die}`,
  value: HAZARD_MODIFIERS[face - 1] ?? 0,
  rule: 'A5',
})

/** A6. */
export const PLOTTING = { rounds: 10, fewestRounds: 2, perRoundSaved: 2, computerSeconds: 20 * MINUTE, juryRig: 5 }

export interface Plot {
  band: Band
  regions: readonly Region[]
  navicomputer: boolean
  astromech: boolean
  aidsStack: boolean
  juryRigged: boolean
  /** Rounds spent plotting by hand; null where the computer plots alone. */
  rounds: number | null
}

export const plottingSeconds = (rounds: number | null): number =>
  rounds === null ? PLOTTING.computerSeconds : rounds * ROUND

/** A1, A3, A4 and A6: the DC of a jump, before the hazard die. */
export function plotLines(plot: Plot): Line[] {
  const hardest = maxBy([...plot.regions], (region) => REGION_MODIFIERS[region])
  const type = plot.aidsStack ? undefined : 'navigation aid'
  const saved = PLOTTING.rounds - (plot.rounds ?? PLOTTING.rounds)
  return [
    {
      source: plot.band.key === 'none' ? 'No nav data' : `${plot.band.name} nav data`,
      value: plot.band.dc,
      rule: 'A1',
    },
    ...plot.regions.map((region): Line => ({
      source: region,
      value: REGION_MODIFIERS[region],
      rule: 'A3',
      ignored: region === hardest ? undefined : 'not the hardest',
    })),
    ...(plot.navicomputer ? [{ source: 'Navicomputer', value: -4, rule: 'A4' as const, type }] : []),
    ...(plot.astromech ? [{ source: 'Astromech', value: -2, rule: 'A4' as const, type }] : []),
    ...lineIf('Jury-rigged hyperdrive', plot.juryRigged ? PLOTTING.juryRig : 0, 'A6'),
    ...lineIf(`Rushed by ${count(saved, 'round')}`, saved * PLOTTING.perRoundSaved, 'A6'),
  ]
}

export type Outcome = 'accident' | 'late' | 'standard' | 'early'

/** A7: from each margin up, the outcome and the d6s that change the time. */
export const MARGINS = [
  { from: -Infinity, outcome: 'accident', dice: 0 },
  { from: -4, outcome: 'late', dice: 1 },
  { from: 0, outcome: 'standard', dice: 0 },
  { from: 5, outcome: 'early', dice: 1 },
  { from: 10, outcome: 'early', dice: 2 },
  { from: 15, outcome: 'early', dice: 3 },
  { from: 20, outcome: 'early', dice: 4 },
] as const

export const resultOf = (margin: number): { outcome: Outcome; dice: number } =>
  MARGINS.findLast(({ from }) => margin >= from) ?? MARGINS[0]

/** Rounds down to the minute. The nudge keeps 0.7 × 90 from losing one to binary fractions. */
export const wholeMinutes = (seconds: number): number => Math.floor(seconds / MINUTE + 1e-6) * MINUTE

/** A7: the true length of a trip, given the total of the outcome's dice. */
export function tripSeconds(base: number, rating: number, outcome: Outcome, rolled: number): number {
  if (outcome === 'late') return wholeMinutes(base + rolled * rating * HOUR)
  if (outcome === 'early') return Math.max(Math.min(base, HOUR), wholeMinutes(base - (rolled / rating) * HOUR))
  return base
}

/** A8: each accident, by the highest d% that gives it. */
export const ACCIDENTS = [
  { upTo: 30, key: 'fails', name: 'The jump fails', detail: 'The ship stays where it is.' },
  { upTo: 50, key: 'offCourse', name: 'Off course', detail: 'Full time, but to another system.' },
  { upTo: 65, key: 'fluctuation', name: 'Energy fluctuations', detail: '2d10 more hours.' },
  { upTo: 80, key: 'dropOut', name: 'Gravity well', detail: 'Drops out part of the way.' },
  { upTo: 90, key: 'driveDamage', name: 'Hyperdrive damage', detail: 'Drops out, with the drive damaged.' },
  { upTo: 95, key: 'collision', name: 'Collision', detail: 'Drops out, with 1d10×1d10 to the hull.' },
  { upTo: 100, key: 'whim', name: 'The GM’s whim', detail: 'Pick, invent, or roll again.' },
] as const

export type Accident = (typeof ACCIDENTS)[number]['key']

export const accidentOn = (percentile: number): Accident =>
  ACCIDENTS.find(({ upTo }) => percentile <= upTo)?.key ?? 'whim'

export const accidentName = (accident: Accident): string => ACCIDENTS.find(({ key }) => key === accident)?.name ?? ''
