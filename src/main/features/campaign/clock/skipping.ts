// T4: which stops a long advance runs past.
import { sumBy } from 'es-toolkit'
import { choose, type Ctx } from '../../../core'
import { DAY, type Instant } from '../../../rules/time'
import { count } from '../../../rules/words'
import { nowOf } from '../calendar'
import { type Due, runClock, upcoming } from './agenda'
import { noteSettled, settledUntil } from './settled'

/** From this length on, an advance is a skip, and no reminder stops it. */
export const LONG_SKIP = 30 * DAY

/** An advance that would be stopped more often than this asks first. */
const FEW_STOPS = 3

/** Says which of the things on the way to `target` are run past. */
function whatToPass(ctx: Ctx, target: Instant, timesOf: (due: Due) => number, ahead: Due[]): (due: Due) => boolean {
  const reminders = ahead.filter(({ passable }) => passable?.reminder)
  const skipping = target - nowOf(ctx) >= LONG_SKIP || sumBy(reminders, timesOf) > FEW_STOPS
  const isSkipped = ({ passable }: Due) => skipping && passable?.reminder === true
  const all = sumBy(ahead, timesOf)
  if (all <= FEW_STOPS && !ahead.some(isSkipped)) return isSkipped
  const left = all - sumBy(ahead.filter(isSkipped), timesOf)
  const isAsked = left > FEW_STOPS
  const answer = choose(ctx, {
    key: 'T4:events',
    rule: 'T4',
    title: `Events fall due ${count(left, 'time')} on the way.`,
    options: [
      { value: 'stop', label: 'Stop at the next one', detail: 'You can go on from there.' },
      {
        value: 'pass',
        label: 'Run past them all',
        detail: 'Each gets one line in the log. Accidents and waypoints still stop the clock.',
      },
      ...(isAsked ? [] : [{ value: 'reminders', label: 'Run past those that repeat' }]),
    ],
    optional: !isAsked,
    assume: isAsked ? 'stop' : 'reminders',
  })
  if (answer === 'pass') return ({ passable }) => passable !== undefined
  return answer === 'stop' && !isAsked ? () => false : isSkipped
}

/** Runs the clock toward `target`. Each thing that is run past is settled once, for all of its turns. */
export function skipTo(ctx: Ctx, target: Instant, countTimeTo?: (at: Instant) => void): Instant {
  const from = nowOf(ctx)
  const openAfter = (due: Due) => Math.max(from, settledUntil(ctx, due.once))
  const timesOf = (due: Due) => Math.max(0, due.passable?.times(openAfter(due), target) ?? 0)
  const ahead = upcoming(ctx, 1, target).filter(({ passable }) => passable)
  const passing = whatToPass(ctx, target, timesOf, ahead)
  const to = runClock(ctx, target, { passing, countTimeTo })
  for (const due of ahead.filter(passing)) {
    due.passable?.settle(ctx, openAfter(due), to)
    noteSettled(ctx, due.once, to)
  }
  return to
}
