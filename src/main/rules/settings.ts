/** A campaign's choices: contested readings, and the experimental groups that can be switched off. */
export const DEFAULT_SETTINGS = {
  /** Whose rolls are asked for; the rest are rolled. */
  askRolls: 'players' as 'players' | 'everyone' | 'nobody',
  arrivalGivesNavData: true,
  navAidsStack: false,
  baseTime: 'chart' as 'chart' | 'dice',
  dailyForcePoints: true,
  refillHour: 0,
  forceFocus: true,
  sharedReactions: true,
  firstReactionPenalised: false,
  saberLocks: true,
  lastMomentShot: true,
  chains: true,
  strictSympathy: false,
  shieldsScale: true,
  corvettes: true,
  underShields: true,
  collisions: true,
}

export type Settings = typeof DEFAULT_SETTINGS

/** A setting that turns rules on and off. */
export type Switch = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings]
