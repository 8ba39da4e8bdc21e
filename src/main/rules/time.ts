import { grouped } from './words'

/** Game time is whole seconds from the epoch (T1). */
export type Instant = number

export const ROUND = 6
export const MINUTE = 60
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** About a million years either side of the epoch, well inside exact integers. */
export const FARTHEST_INSTANT = 368 * DAY * 1_000_000

export const modulo = (value: number, divisor: number): number => ((value % divisor) + divisor) % divisor

/** Which day an instant falls on, where days turn over at the given hour. */
export const dayOf = (at: Instant, turnsAtHour = 0): number => Math.floor((at - turnsAtHour * HOUR) / DAY)

export const nextDayAt = (at: Instant, turnsAtHour = 0): Instant =>
  (dayOf(at, turnsAtHour) + 1) * DAY + turnsAtHour * HOUR

export const NIGHTS_REST = 8 * HOUR

export const DAWN_HOUR = 6

/** B5: the nights in a stretch of time. Each is eight hours that reach into the time from midnight to dawn, a day apart. */
export function nightsBetween(from: Instant, to: Instant): number {
  const touched = dayOf(to) - dayOf(from, DAWN_HOUR)
  const roomFor = 1 + Math.floor((to - from - NIGHTS_REST) / DAY)
  return Math.max(0, Math.min(touched, roomFor))
}

const UNITS = [
  ['d', DAY],
  ['h', HOUR],
  ['min', MINUTE],
  ['s', 1],
] as const

/** `3 d 19 h 30 min`, cut to its largest units. */
export function spanText(seconds: number, units = 3): string {
  let left = Math.abs(seconds)
  const largest = UNITS.findIndex(([, size]) => left >= size)
  if (largest < 0) return '0 s'
  const parts = UNITS.slice(largest, largest + units).flatMap(([unit, size]) => {
    const amount = Math.floor(left / size)
    left %= size
    return amount ? [`${grouped(amount)} ${unit}`] : []
  })
  return parts.join(' ')
}

/** `in 3 d 4 h`, `2 h ago` or `now`. */
export function fromNowText(at: Instant, now: Instant): string {
  if (at === now) return 'now'
  return at > now ? `in ${spanText(at - now, 2)}` : `${spanText(now - at, 2)} ago`
}
