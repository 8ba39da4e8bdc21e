const DAY = 24 * 60 * 60 * 1000

/** Up to each age, one backup is kept for each span. The last two days are kept whole. */
const TIERS = [
  { upTo: 2 * DAY, span: 1 },
  { upTo: 14 * DAY, span: DAY },
  { upTo: 84 * DAY, span: 7 * DAY },
  { upTo: Infinity, span: 30 * DAY },
]

/** So that a return after a long break does not thin out the last evening at once. */
const ALWAYS_KEPT = 5

/** The backups that can go, given newest first. The newest of each day, week or month stays. */
export function outlived<T extends { takenAt: number }>(backups: readonly T[], now: number): T[] {
  const covered = new Set<string>()
  return backups.filter(({ takenAt }, index) => {
    const { span } = TIERS.find(({ upTo }) => now - takenAt < upTo)!
    const slot = `${span}:${Math.floor(takenAt / span)}`
    const spare = covered.has(slot) && index >= ALWAYS_KEPT
    covered.add(slot)
    return spare
  })
}
