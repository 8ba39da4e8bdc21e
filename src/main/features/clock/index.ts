import { command, confirm, type Ctx, input, query, say } from '../../core'
import { Refusal } from '../../rules/refusal'
import { type Instant, spanText } from '../../rules/time'
import { datesOf, momentsOf, nowOf, readLength, readWhen, setNow } from '../calendar'
import { entry } from '../log'
import { runClock, timePassed, upcoming } from './agenda'

export * from './agenda'

const passed = entry<{ seconds: number; to: Instant }>('clock.advanced', {
  topic: 'time',
  text: ({ seconds, to }, moment) => say`${spanText(seconds)} later, it is ${moment(to).text}.`,
})

const setBack = entry<{ to: Instant }>('clock.setBack', {
  topic: 'time',
  text: ({ to }, moment) => say`The clock is set back to ${moment(to).text}.`,
})

/** Runs the clock and logs how far it got. `meanwhile` is what comes of the time spent. */
export function passTime(ctx: Ctx, target: Instant, meanwhile?: (from: Instant, to: Instant) => void): Instant {
  const from = nowOf(ctx)
  const to = runClock(ctx, target)
  meanwhile?.(from, to)
  if (to > from) passed(ctx, { seconds: to - from, to })
  return to
}

function advance(ctx: Ctx, target: Instant) {
  const from = nowOf(ctx)
  const to = passTime(ctx, target, (from, to) => ctx.announce(timePassed, { from, to }))
  ctx.step.about = spanText(to - from, 2)
  const remainder = to < target ? { to: target, text: spanText(target - to) } : null
  return { now: momentsOf(ctx)(to), remainder }
}

function goBack(ctx: Ctx, to: Instant) {
  const moment = momentsOf(ctx)(to)
  const sure = confirm(ctx, {
    key: 'T1:back',
    rule: 'T1',
    title: `Set the clock back ${spanText(nowOf(ctx) - to, 2)}, to ${moment.text}?`,
    detail:
      'Nav data grows younger again, data dated later stops counting, and ships in flight have further to go. ' +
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

export const clockApi = {
  'clock.agenda': query({ limit: input.whole(1, 200).default(8) }, (ctx, { limit }) => {
    const date = datesOf(ctx)
    return upcoming(ctx, limit)
      .slice(0, limit)
      .map(({ at, topic, text, secret = false, stops = false }) => ({ when: date(at), topic, text, secret, stops }))
  }),

  'clock.advance': command('Advance', { by: input.typed }, (ctx, { by }) =>
    advance(ctx, readWhen(ctx, nowOf(ctx) + readLength(ctx, by, 'by'), 'by')),
  ),

  'clock.next': command('Advance', {}, (ctx) => {
    const [next] = upcoming(ctx, 1)
    if (!next) throw new Refusal('Nothing is due. Advance by an amount instead.')
    return advance(ctx, Math.max(next.at, nowOf(ctx)))
  }),

  'clock.set': command('Set the clock', { to: input.typed }, (ctx, { to }) => {
    const target = readWhen(ctx, to, 'to')
    return target < nowOf(ctx) ? goBack(ctx, target) : advance(ctx, target)
  }),
}
