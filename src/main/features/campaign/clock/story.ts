import { and, desc, eq } from 'drizzle-orm'
import { type Ctx, say, telling } from '../../../core'
import { type Instant, spanText } from '../../../rules/time'
import { param, prepared } from '../../../store'
import { entries, entry, playersLines } from '../log'

interface Passed {
  seconds: number
  to: Instant
  /** The clock stopped here for something secret. */
  untold?: true
}

const passed = entry<Passed, { carried: number }>('clock.advanced', {
  topic: 'time',
  text: ({ seconds, to }, moment) => say`${spanText(seconds)} later, it is ${moment(to).text}.`,
  aside: ({ carried }) => say`That counts the ${spanText(carried)} before the secret stop.`,
})

const advanceTo = prepared((db) =>
  db
    .select({ facts: entries.facts, secret: entries.secret })
    .from(entries)
    .where(and(eq(entries.at, param('at')), eq(entries.kind, 'clock.advanced')))
    .orderBy(desc(entries.id)),
)

/** The time up to an instant that the players have yet to be told of. */
function untoldBefore(ctx: Ctx, at: Instant): number {
  const last = advanceTo(ctx.db).get({ at })
  const facts = last?.facts as Passed | undefined
  return last?.secret && facts?.untold ? facts.seconds : 0
}

function playersSawAnythingAt(ctx: Ctx, at: Instant): boolean {
  const [since] = ctx.step.entryIds
  return since !== undefined && playersLines(ctx, { since, limit: 1 })[0]?.when.at === at
}

/** A line at a secret stop would tell the players that something happened then. Its time goes into the next one. */
export function logTimePassed(ctx: Ctx, { from, to, stopped }: { from: Instant; to: Instant; stopped: boolean }): void {
  const carried = untoldBefore(ctx, from)
  const untold = (stopped && !playersSawAnythingAt(ctx, to)) || undefined
  const facts = { seconds: carried + to - from, to, untold }
  telling(ctx, { secret: untold }, () => passed(ctx, facts, carried ? { carried } : undefined))
}
