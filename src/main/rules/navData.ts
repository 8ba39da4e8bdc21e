import type { Region } from './regions'
import { DAY, type Instant } from './time'

export interface Band {
  key: 'fresh' | 'recent' | 'aging' | 'stale' | 'none'
  name: string
  /** The age, in seconds, at which data enters the band. */
  from: number
  dc: number
  hazardDie: number
}

/** A1, freshest first. */
export const BANDS = [
  { key: 'fresh', name: 'Fresh', from: 0, dc: 10, hazardDie: 4 },
  { key: 'recent', name: 'Recent', from: DAY, dc: 15, hazardDie: 6 },
  { key: 'aging', name: 'Aging', from: 8 * DAY, dc: 20, hazardDie: 8 },
  { key: 'stale', name: 'Stale', from: 31 * DAY, dc: 25, hazardDie: 10 },
] as const satisfies Band[]

export const NO_DATA: Band = { key: 'none', name: 'No data', from: 0, dc: 30, hazardDie: 12 }

/** Data from the future counts as none (A2). */
export const bandAt = (age: number | undefined): Band =>
  (age !== undefined && BANDS.findLast((band) => age >= band.from)) || NO_DATA

export const nextBand = (age: number): Band | undefined => BANDS.find((band) => band.from > age)

export type Coverage =
  | { scope: 'galaxy' }
  | { scope: 'regions'; regions: readonly Region[] }
  | { scope: 'route' | 'lane'; systemIds: readonly number[] }

export interface Course {
  fromId: number
  toId: number
  regions: readonly Region[]
}

/** A2. A route is a lane of two systems, so it covers both ways. */
export function covers(coverage: Coverage, course: Course): boolean {
  if (coverage.scope === 'galaxy') return true
  if (coverage.scope === 'regions') return course.regions.every((region) => coverage.regions.includes(region))
  return coverage.systemIds.includes(course.fromId) && coverage.systemIds.includes(course.toId)
}

/** A2: the record that counts for a jump at the given moment. */
export function freshest<T extends { datedAt: Instant; coverage: Coverage }>(
  records: readonly T[],
  course: Course,
  at: Instant,
): T | undefined {
  const usable = records.filter((record) => record.datedAt <= at && covers(record.coverage, course))
  return usable.sort((a, b) => b.datedAt - a.datedAt)[0]
}
