/** F1: the daily Force Points from each level on. */
export const DAILY_FORCE_POINTS = [
  { fromLevel: 1, points: 1 },
  { fromLevel: 6, points: 2 },
  { fromLevel: 11, points: 3 },
  { fromLevel: 16, points: 4 },
] as const

export const dailyForcePoints = (level: number, forceBoon: boolean): number =>
  (DAILY_FORCE_POINTS.findLast(({ fromLevel }) => level >= fromLevel)?.points ?? 0) + (forceBoon ? 1 : 0)

/** B7: the pool for a whole level, where F1 is switched off. */
export const levelForcePoints = (level: number): number => 5 + Math.floor(level / 2)

/** B7: what a Force Point adds to a roll. G16: those strong in the Force roll d8s. */
export function forcePointDice(level: number, strong = false): string {
  const die = strong ? 'd8' : 'd6'
  return level >= 15 ? `3${die}k1` : level >= 8 ? `2${die}k1` : `1${die}`
}
