import { and, desc, eq, gt, lte } from 'drizzle-orm'
import { Refusal } from '../rules/refusal'
import { type Db, param, prepared, type Reader, records } from './records'
import type { RowImages } from './rowImages'
import { type RowChange, undoSteps } from './tables'

const UNDO_DEPTH = 1000

export interface Step {
  label: string
  edits?: string
  aside?: boolean
  anchor?: boolean
  entryIds: number[]
}

const steps = records(undoSteps, 'step')
const head = {
  id: undoSteps.id,
  label: undoSteps.label,
  edits: undoSteps.edits,
  anchor: undoSteps.anchor,
  entryIds: undoSteps.entryIds,
}
const done = eq(undoSteps.undone, false)
const undone = eq(undoSteps.undone, true)

const lastDone = prepared((db) => db.select(head).from(undoSteps).where(done).orderBy(desc(undoSteps.id)).limit(1))
const lastPlay = prepared((db) =>
  db
    .select(head)
    .from(undoSteps)
    .where(and(done, eq(undoSteps.aside, false)))
    .orderBy(desc(undoSteps.id))
    .limit(1),
)

/** Undone steps always follow the done ones. */
const undoneSince = and(gt(undoSteps.id, param('last')), undone)

const nextUndone = prepared((db) => db.select(head).from(undoSteps).where(undoneSince).orderBy(undoSteps.id).limit(1))
const forgetUndone = prepared((db: Db) => db.delete(undoSteps).where(undoneSince))
const forgetOldest = prepared((db: Db) => db.delete(undoSteps).where(lte(undoSteps.id, param('until'))))

const firstUndone = (db: Reader) => nextUndone(db).get({ last: lastDone(db).get()?.id ?? 0 })

export function historyOf(db: Reader) {
  const play = lastPlay(db).get()
  return {
    undo: lastDone(db).get()?.label ?? null,
    redo: firstUndone(db)?.label ?? null,
    lastPlay: play ? { label: play.label, entryIds: play.entryIds } : null,
  }
}

/** A run of edits to a row needs only its first and last images, or each autosave would store the text again. */
function joined(earlier: RowChange[], later: RowChange[]): RowChange[] {
  const changes = [...earlier]
  for (const change of later) {
    const [table, id, before, after] = change
    const at = changes.findLastIndex((other) => other[0] === table && other[1] === id)
    const [, , first, last] = changes[at] ?? []
    if (first && last && before && after) changes[at] = [table, id, { ...before, ...first }, { ...last, ...after }]
    else changes.push(change)
  }
  return changes
}

/** The undo and redo stack, kept in the campaign file. Each method runs inside the caller's transaction. */
export class History {
  constructor(
    readonly db: Db,
    private readonly images: RowImages,
  ) {}

  record(step: Step, changes: RowChange[]): void {
    const last = lastDone(this.db).get()
    const hadUndone = forgetUndone(this.db).run({ last: last?.id ?? 0 }).changes > 0
    if (step.edits && last?.edits === step.edits && !hadUndone) {
      steps.update(this, last.id, { changes: joined(steps.get(this, last.id).changes, changes) })
      return
    }
    const id = steps.add(this, { ...step, changes })
    forgetOldest(this.db).run({ until: id - UNDO_DEPTH })
  }

  undo(): string {
    return this.replay(lastDone(this.db).get(), 'back')
  }

  redo(): string {
    return this.replay(firstUndone(this.db), 'forward')
  }

  /** Undoes the last step of play and keeps the notes typed since, by moving it above them first. */
  undoPlay(): string {
    const play = lastPlay(this.db).get()
    const last = lastDone(this.db).get()
    if (!play) throw new Refusal('There is no step of play to undo.')
    if (last && play.id !== last.id) {
      if (play.anchor) throw new Refusal('The notes typed since belong to that step. Undo them first.')
      forgetUndone(this.db).run({ last: last.id })
      steps.update(this, play.id, { id: last.id + 1 })
    }
    return this.undo()
  }

  clear(): void {
    this.db.delete(undoSteps).run()
  }

  private replay(step: { id: number; label: string } | undefined, direction: 'back' | 'forward'): string {
    if (!step) throw new Refusal(`There is nothing to ${direction === 'back' ? 'undo' : 'redo'}.`)
    this.images.apply(steps.get(this, step.id).changes, direction)
    steps.update(this, step.id, { undone: direction === 'back' })
    return step.label
  }
}
