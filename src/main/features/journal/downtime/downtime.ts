// T8: time off is a state on the clock, so that an event can interrupt it, and it can go on afterwards.
import { type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { creditsText } from '../../../rules/credits'
import { monthLength } from '../../../rules/dateText'
import { type Instant, nightsBetween, spanText } from '../../../rules/time'
import { calendarOf, momentsOf, nowOf } from '../../campaign/calendar'
import { passTime, timePassed } from '../../campaign/clock'
import { entry } from '../../campaign/log'
import { type Actor, actorRows, isMachine, who } from '../../cast/actors'
import { state } from '../../cast/effects'
import { partyInPlay } from '../../cast/groups'
import { moveCredits, payerFor, payPrice } from '../../holdings/credits'
import { priceOf } from '../../holdings/prices'
import { convalesce, operate } from './healing'
import type { Pursuit } from './pursuit'
import { completeTraining } from './training'

interface TimeOff extends Omit<Pursuit, 'id' | 'living'> {
  /** What their way of life costs for the whole of the time. */
  keep: number
  from: Instant
  to: Instant
  /** They have been paid, charged and healed up to here. */
  settledAt: Instant
}

const began = entry<{ who: Named; seconds: number; doing: string }>('downtime.began', {
  topic: 'people',
  text: ({ who, seconds, doing }) => say`${who} takes ${spanText(seconds)} off${doing && `: ${doing}`}.`,
})

const earned = entry<{ who: Named; amount: number }>('downtime.earned', {
  topic: 'credits',
  text: ({ who, amount }) => say`${who} earns ${creditsText(amount)}.`,
})

const brokeOff = entry<{ who: Named; unlearned?: string }>('downtime.brokenOff', {
  topic: 'people',
  text: ({ who, unlearned }) => say`${who} cuts the time off short${unlearned && `, before learning ${unlearned}`}.`,
})

/** Pays, charges and heals for the time since this was last done. Shares are rounded so that they add up to the whole. */
function settle(ctx: Ctx, actor: Actor, timeOff: TimeOff, until: Instant): void {
  const { from, to, settledAt, doing } = timeOff
  const dueBy = (total: number, at: Instant) => Math.floor(total * ((at - from) / (to - from)))
  const share = (total: number) => dueBy(total, until) - dueBy(total, settledAt)
  const amount = share(timeOff.earns)
  if (amount) {
    const tell = () => void earned(ctx, { who: who(actor), amount })
    const holder = payerFor(ctx, actor) ?? null
    const work = doing || 'work in downtime'
    // The party's ledger says whose work it was.
    moveCredits(ctx, { holder, amount, reason: holder ? work : `${work} (${actor.name})`, tell })
  }
  payPrice(ctx, share(timeOff.pays), { holder: actor, reason: 'expenses in downtime' })
  payPrice(ctx, share(timeOff.keep), { holder: actor, reason: 'living costs' })
  convalesce(ctx, actor, nightsBetween(from, until) - nightsBetween(from, settledAt), timeOff.care)
}

export const downtime = state<TimeOff>('downtime', {
  name: 'Downtime',
  text: 'Time off. It pays, heals and teaches as the clock runs.',
  rule: 'T8',
  endsQuietly: true,
  onExpiry(ctx, actor, { data }) {
    if (actor.slain) return
    settle(ctx, actor, data, data.to)
    if (data.training) completeTraining(ctx, actorRows.get(ctx, actor.id), data.training)
  },
})

/** Those of the group in play who are in the middle of it. */
export const onLeave = (ctx: ReadCtx) =>
  partyInPlay(ctx).flatMap((actor) => downtime.on(ctx, actor).map((effect) => ({ actor, effect })))

export function beginDowntime(ctx: Ctx, actor: Actor, pursuit: Pursuit, seconds: number): void {
  const { doing, earns, pays, living, care, training } = pursuit
  const from = nowOf(ctx)
  const keep =
    living && !isMachine(actor) ? Math.round((priceOf(ctx, living) * seconds) / monthLength(calendarOf(ctx))) : 0
  const data = { doing, earns, pays, care, training, keep, from, to: from + seconds, settledAt: from }
  began(ctx, { who: who(actor), seconds, doing })
  if (care) operate(ctx, actor)
  downtime.begin(ctx, actor, { data, lasts: { seconds } })
}

function settleSoFar(ctx: Ctx): void {
  const now = nowOf(ctx)
  for (const { actor, effect } of onLeave(ctx).filter(({ effect }) => effect.data.settledAt < now)) {
    settle(ctx, actor, effect.data, now)
    downtime.change(ctx, effect, { ...effect.data, settledAt: now })
  }
}

/** Runs the clock to the end of it. If something stops the clock first, the days so far count. */
export function runDowntime(ctx: Ctx, end: Instant) {
  const reached = passTime(ctx, end, (from, to) => {
    settleSoFar(ctx)
    ctx.announce(timePassed, { from, to })
  })
  return { now: momentsOf(ctx)(reached), left: reached < end ? spanText(end - reached) : null }
}

export function breakOff(ctx: Ctx): void {
  settleSoFar(ctx)
  for (const { actor, effect } of onLeave(ctx)) {
    downtime.end(ctx, actor)
    brokeOff(ctx, { who: who(actor), unlearned: effect.data.training?.name })
  }
}
