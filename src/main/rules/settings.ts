/** A campaign's choices: contested readings, and the experimental groups that can be switched off. */
export const DEFAULT_SETTINGS = {
  /** Whose rolls are asked for; the rest are rolled. */
  askRolls: 'players' as 'players' | 'everyone' | 'nobody',
  arrivalGivesNavData: true,
  navAidsStack: false,
  baseTime: 'chart' as 'chart' | 'dice',
  dailyForcePoints: true,
  refillHour: 0,
  chains: true,
  strictSympathy: false,
}

export type Settings = typeof DEFAULT_SETTINGS
