// Moving the clock by the GM's hand, forward or back.
import { confirm, type Ctx, say } from '../../../core'
import { type Instant, spanText } from '../../../rules/time'
import { latestNow, momentsOf, nowOf, setNow } from '../calendar'
import { entry } from '../log'
import { timePassed } from './agenda'
import { warnOfFights } from './fights'
import { unsettleAfter } from './settled'
import { LONG_SKIP, skipTo } from './skipping'
import { logTimePassed } from './story'

const setBack = entry<{ to: Instant }>('clock.setBack', {
  topic: 'time',
  text: ({ to }, moment) => say`The clock is set back to ${moment(to).text}.`,
})

/** Runs the clock and logs how far it got. `meanwhile` is what comes of the time spent. */
export function passTime(
  ctx: Ctx,
  target: Instant,
  meanwhile?: (from: Instant, to: Instant) => void,
  countTimeTo?: (at: Instant) => void,
): Instant {
  const from = nowOf(ctx)
  warnOfFights(ctx, target)
  const to = skipTo(ctx, target, countTimeTo)
  meanwhile?.(from, to)
  if (to > from) logTimePassed(ctx, { from, to, stopped: to < target })
  return to
}

export function advance(ctx: Ctx, target: Instant) {
  const from = nowOf(ctx)
  let counted = from
  function countTimeTo(at: Instant): void {
    ctx.announce(timePassed, { from: counted, to: at })
    counted = at
  }
  const to = passTime(ctx, target, (_, to) => countTimeTo(to), countTimeTo)
  ctx.step.about = spanText(to - from, 2)
  const remainder = to < target ? { to: target, text: spanText(target - to) } : null
  // The window keeps a long skip's story in view, as one digest.
  const skipped = to - from >= LONG_SKIP ? spanText(to - from, 2) : undefined
  return { now: momentsOf(ctx)(to), remainder, skipped }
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
  if (!sure) return { now: momentsOf(ctx)(nowOf(ctx)), remainder: null, skipped: undefined }
  setNow(ctx, to)
  unsettleAfter(ctx, latestNow(ctx))
  setBack(ctx, { to })
  return { now: moment, remainder: null, skipped: undefined }
}
