// Which backups can go. Every list here is newest first.
import { difference, minBy, sumBy } from 'es-toolkit'
import type { Backup } from './backupList'

type Candidate = Pick<Backup, 'takenAt' | 'reason' | 'bytes' | 'superseded'>

const HOUR = 60 * 60 * 1000
const DAY = 24 * HOUR

/** Up to each age, one backup is kept for each span. The last two days are kept whole. */
const TIERS = [
  { upTo: 2 * DAY, span: 1 },
  { upTo: 14 * DAY, span: DAY },
  { upTo: 84 * DAY, span: 7 * DAY },
  { upTo: Infinity, span: 30 * DAY },
]

/** So that a return after a long break does not thin out the last evening at once. */
const ALWAYS_KEPT = 5

/** The backups may fill whichever is more. */
const BUDGET = { bytes: 2 * 2 ** 30, copies: 8 }

/** Play went on from some other state after these, so no later backup holds what they do. */
const LAST_OF_THEIR_LINE: Backup['reason'][] = [
  'before restore',
  'before migration',
  'before it was overwritten',
  'before it was damaged',
]

export const isKeptForGood = ({ reason, superseded }: Candidate): boolean =>
  superseded === true || LAST_OF_THEIR_LINE.includes(reason)

/** A run of imports keeps the state before its first and before its last. Undo has those in between. */
function withoutMiddleImports<T extends Candidate>(backups: T[]): T[] {
  const inOneRun = (later?: T, earlier?: T) =>
    later?.reason === 'before import' && earlier?.reason === 'before import' && later.takenAt - earlier.takenAt < HOUR
  return backups.filter((backup, at) => !(inOneRun(backups[at - 1], backup) && inOneRun(backup, backups[at + 1])))
}

/** The newest of each day, week or month stays. */
function oneForEachSpan<T extends Candidate>(backups: T[], now: number): T[] {
  const covered = new Set<string>()
  return backups.filter(({ takenAt }, index) => {
    const { span } = TIERS.find(({ upTo }) => now - takenAt < upTo)!
    const slot = `${span}:${Math.floor(takenAt / span)}`
    const stays = !covered.has(slot) || index < ALWAYS_KEPT
    covered.add(slot)
    return stays
  })
}

/** Drops whichever leaves the smallest gap for its age, until the rest fit. The oldest stays. */
function withinBudget<T extends Candidate>(backups: T[], now: number): T[] {
  const kept = [...backups]
  const budget = Math.max(BUDGET.bytes, BUDGET.copies * (kept[0]?.bytes ?? 0))
  const gapLeftBy = (at: number) => (kept[at - 1]!.takenAt - kept[at + 1]!.takenAt) / (now - kept[at + 1]!.takenAt + 1)
  while (sumBy(kept, ({ bytes }) => bytes) > budget) {
    const least = minBy([...kept.keys()].slice(ALWAYS_KEPT, -1), gapLeftBy)
    if (least === undefined) break
    kept.splice(least, 1)
  }
  return kept
}

export function outlived<T extends Candidate>(backups: readonly T[], now: number): T[] {
  const ordinary = backups.filter((backup) => !isKeptForGood(backup))
  return difference(ordinary, withinBudget(oneForEachSpan(withoutMiddleImports(ordinary), now), now))
}
