// How hard a fight is (X2), and what it is worth (X1).
import { mean, sum, sumBy } from 'es-toolkit'

export const XP_PER_LEVEL = 200

const USUAL_HEROES = 4

export const averageLevel = (levels: number[]): number => Math.floor(mean(levels))

/** X2: the Challenge Level of some threats together, against so many heroes. */
export function encounterLevel(threats: number[], heroes: number): number {
  const highest = Math.max(...threats)
  const together = threats.length === 1 ? highest : Math.max(Math.floor(sum(threats) / 3), highest + 2)
  return Math.max(0, together + USUAL_HEROES - heroes)
}

export type Difficulty = 'easy' | 'fair' | 'difficult' | 'deadly'

export function difficultyOf(challenge: number, partyLevel: number): Difficulty {
  const over = challenge - partyLevel
  if (over >= 4) return 'deadly'
  if (over >= 2) return 'difficult'
  return over >= -1 ? 'fair' : 'easy'
}

export interface Terms {
  /** Each threat counts as one level higher. */
  complication?: boolean
  /** The heroes had an advantage that they did not earn. */
  halved?: boolean
}

/** X1: one hero's share. Threats five or more levels below `level` are worth a tenth. */
export function xpShare(
  threats: number[],
  heroes: number,
  level: number,
  { complication, halved }: Terms = {},
): number {
  const total = sumBy(threats, (printed) => {
    const challenge = complication ? printed + 1 : printed
    return (XP_PER_LEVEL * challenge) / (level - challenge >= 5 ? 10 : 1)
  })
  return Math.floor(total / heroes / (halved ? 2 : 1))
}
