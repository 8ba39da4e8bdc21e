/** S2. */
export const SENSORS = { dc: 20, bonus: 2 }

/** S3. */
export const SHIELD_RESTORE = { dc: 20, points: 5, perOver: 5 }

export const shieldsRestored = (total: number, scaled: boolean): number =>
  total < SHIELD_RESTORE.dc
    ? 0
    : SHIELD_RESTORE.points * (1 + (scaled ? Math.floor((total - SHIELD_RESTORE.dc) / SHIELD_RESTORE.perOver) : 0))

export const angledShields = (sr: number, towardAttacker: boolean): number =>
  towardAttacker ? sr * 2 : Math.floor(sr / 2)

/** S4, lowest first. */
export const POWER_LEVELS = ['disabled', 'attenuated', 'normal', 'boosted'] as const

export type PowerLevel = (typeof POWER_LEVELS)[number]

/** S5. */
export const JURY_RIG_DC = 10

/** B10. */
export const GUNNERY = { pilotsOwnGuns: 2, capitalAgainstSmall: -20, perHelper: 2, overPerDie: 3 }

/** B10: a battery adds a die for each 3 over Reflex, at most one for each helper. */
export const batteryDice = (over: number, helpers: number): number =>
  Math.max(0, Math.min(helpers, Math.floor(over / GUNNERY.overPerDie)))
