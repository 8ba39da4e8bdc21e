// Moving the clock by the GM's hand, forward or back.
import { sumBy } from 'es-toolkit'
import { choose, confirm, type Ctx, say } from '../../../core'
import { type Instant, spanText } from '../../../rules/time'
import { count } from '../../../rules/words'
import { momentsOf, nowOf, setNow } from '../calendar'
import { entry } from '../log'
import { runClock, timePassed, upcoming } from './agenda'
import { logTimePassed } from './story'

const setBack = entry<{ to: Instant }>('clock.setBack', {
  topic: 'time',
  text: ({ to }, moment) => say`The clock is set back to ${moment(to).text}.`,
})

/** An advance that would be stopped more often than this asks first. */
const FEW_STOPS = 3

/** What the GM chooses to run past on the way to `target`. */
function toRunPast(ctx: Ctx, target: Instant) {
  const ahead = upcoming(ctx, 1, target).flatMap(({ passable }) => passable ?? [])
  const stops = sumBy(ahead, (each) => each.times(target))
  if (stops <= FEW_STOPS) return []
  const answer = choose(ctx, {
    key: 'T4:events',
    rule: 'T4',
    title: `Events fall due ${count(stops, 'time')} on the way.`,
    options: [
      { value: 'stop', label: 'Stop at the next one', detail: 'You can go on from there.' },
      {
        value: 'pass',
        label: 'Run past them all',
        detail: 'Each gets one line in the log. Accidents and waypoints still stop the clock.',
      },
    ],
    assume: 'stop',
  })
  return answer === 'pass' ? ahead : []
}

/** Runs the clock and logs how far it got. `meanwhile` is what comes of the time spent. */
export function passTime(ctx: Ctx, target: Instant, meanwhile?: (from: Instant, to: Instant) => void): Instant {
  const from = nowOf(ctx)
  const past = toRunPast(ctx, target)
  const to = runClock(ctx, target, { passing: past.length > 0 })
  for (const each of past) each.settle(ctx, to)
  meanwhile?.(from, to)
  if (to > from) logTimePassed(ctx, { from, to, stopped: to < target })
  return to
}

export function advance(ctx: Ctx, target: Instant) {
  const from = nowOf(ctx)
  const to = passTime(ctx, target, (from, to) => ctx.announce(timePassed, { from, to }))
  ctx.step.about = spanText(to - from, 2)
  const remainder = to < target ? { to: target, text: spanText(target - to) } : null
  return { now: momentsOf(ctx)(to), remainder }
}

export function goBack(ctx: Ctx, to: Instant) {
  const moment = momentsOf(ctx)(to)
  const sure = confirm(ctx, {
    key: 'T1:back',
    rule: 'T1',
    title: `Set the clock back ${spanText(nowOf(ctx) - to, 2)}, to ${moment.text}?`,
    detail:
      'Nav data grows younger again, data dated later stops counting, and ships in flight have further to go. ' +
      'Events after that date will fall due again. ' +
      'Arrivals, wounds, expired effects and the log stay as they are: Undo is what takes those back.',
    yes: 'Set it back',
    no: 'Leave the clock',
    assume: true,
  })
  if (!sure) return { now: momentsOf(ctx)(nowOf(ctx)), remainder: null }
  setNow(ctx, to)
  setBack(ctx, { to })
  return { now: moment, remainder: null }
}
