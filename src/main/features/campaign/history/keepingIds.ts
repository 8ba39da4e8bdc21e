// Gives the rows of a replayed step the ids that they had, since later steps, stars and rewordings name them.
import { isEqual, range, sum } from 'es-toolkit'
import type { RowChange, RowImage } from '../../../store'
import type { NewIds } from '../../../store/records'
import { LINE_SPACING } from '../log'

/** Pairing weighs every old row against every new one. Beyond this many pairs, rows are paired in order. */
const MOST_PAIRS = 250_000

/** How far apart added lines are put, which leaves room between them for further corrections. */
const STRIDE = 20

type Likeness = (old: RowImage, now: RowImage) => number

export function newRowsIn(changes: readonly RowChange[]): Map<string, RowImage[]> {
  const inserted = changes.filter(([, , before]) => !before)
  const byTable = Map.groupBy(inserted, ([table]) => table)
  return new Map([...byTable].map(([table, rows]) => [table, rows.map(([, , , row]) => row!)]))
}

const idOf = (row: RowImage) => Number(row.id)

export const newIdsIn = (changes: readonly RowChange[]): NewIds =>
  Object.fromEntries([...newRowsIn(changes)].map(([table, rows]) => [table, rows.map(idOf)]))

const refsOf = (line: RowImage): string[] => String(line.facts).match(/"ref":"[^"]+"/g) ?? []

/** What a log line is about: its kind, and the records that it names. */
export const gistOf = (line: RowImage): string => [line.kind, ...refsOf(line)].join()

/** For each new row, the old one that it stands for. Order is kept, and a likeness of 0 never pairs. */
function paired(old: RowImage[], now: RowImage[], likeness: Likeness): (RowImage | undefined)[] {
  if (old.length * now.length > MOST_PAIRS)
    return now.map((row, at) => (old[at]?.kind === row.kind ? old[at] : undefined))
  // best[i][j] is the most that the old rows from i and the new rows from j can score.
  const best = range(old.length + 1).map(() => new Array<number>(now.length + 1).fill(0))
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = now.length - 1; j >= 0; j--) {
      best[i]![j] = Math.max(best[i + 1]![j]!, best[i]![j + 1]!, likeness(old[i]!, now[j]!) + best[i + 1]![j + 1]!)
    }
  }
  const pairs = now.map((): RowImage | undefined => undefined)
  for (let i = 0, j = 0; i < old.length && j < now.length;) {
    const score = likeness(old[i]!, now[j]!)
    if (score && best[i]![j] === score + best[i + 1]![j + 1]!) pairs[j++] = old[i++]
    else if (best[i]![j] === best[i + 1]![j]) i++
    else j++
  }
  return pairs
}

const sharedCells: Likeness = (old, now) =>
  old.kind === now.kind ? 1 + sum(Object.keys(old).map((name) => Number(name !== 'id' && old[name] === now[name]))) : 0

function pairedLines(old: RowImage[], now: RowImage[], isCorrected: boolean) {
  const refs = new Map([...old, ...now].map((line) => [line, new Set(refsOf(line))]))
  return paired(old, now, (was, is) => {
    const named = refs.get(was)!
    const names = refs.get(is)!
    const sameKind = was.kind === is.kind
    if (sameKind && named.size === names.size && named.isSubsetOf(names)) return was.facts === is.facts ? 101 : 100
    // A reveal must not pass to a line about something else. Only the step that the GM changed may change its subject.
    const sameSubject = isCorrected || !named.isDisjointFrom(names)
    if (!sameSubject || was.secret !== is.secret) return 0
    if (sameKind) return 10
    // The first line tells of the step itself, as when a hit has become a miss.
    return was === old[0] && is === now[0] ? 1 : 0
  })
}

/** Where the lines of the step that is being replayed go in the log. */
export interface LogRoom {
  /** The id of the last line before the step. */
  last: number
  /** The id of every line that the history has written, in order. None of them may go to another line. */
  taken: readonly number[]
}

/** The log is read in the order of its ids, so an added line takes one between its neighbours'. */
function lineIds(pairs: (RowImage | undefined)[], { last, taken }: LogRoom): (number | undefined)[] {
  let previous = last
  return pairs.map((old, at) => {
    if (old) return (previous = idOf(old))
    const nextSlot = (Math.floor(previous / LINE_SPACING) + 1) * LINE_SPACING
    const room = Math.min(nextSlot, taken.find((id) => id > previous) ?? Infinity) - previous
    const stride = Math.min(STRIDE, Math.floor(room / (pairs.length - at + 1))) || 1
    // With no room left, the line goes to the end of the log.
    return stride < room ? (previous += stride) : undefined
  })
}

/** A replay hands out the old ids in order. If that gave any to the wrong row, these are the ids to run it again with. */
export function betterIds(old: RowChange[], now: RowChange[], room: LogRoom, isCorrected: boolean): NewIds | undefined {
  const oldRows = newRowsIn(old)
  const ids: NewIds = {}
  for (const [table, rows] of newRowsIn(now)) {
    const before = oldRows.get(table) ?? []
    if (table === 'entries') {
      ids[table] = lineIds(pairedLines(before, rows, isCorrected), room)
    } else if (before.length === rows.length) {
      ids[table] = rows.map(idOf)
    } else {
      // The fresh ids of the first run are used again, since the keys of its questions may hold them.
      const fresh = rows.slice(before.length).map(idOf)
      ids[table] = paired(before, rows, sharedCells).map((was) => (was ? idOf(was) : fresh.shift()))
    }
  }
  return isEqual(ids, newIdsIn(now)) ? undefined : ids
}
