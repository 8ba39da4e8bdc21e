import { type Named, say } from '../../../core'
import type { Instant } from '../../../rules/time'
import { count, signed } from '../../../rules/words'
import type { Working } from '../../../rules/working'
import { entry } from '../../campaign/log'
import { punctuality } from './trip'

export const plotted = entry<
  { ship: Named; from: Named; to: Named; by?: Named; rounds: number | null; expectedAt: Instant },
  { working: Working; hazard: number; margin: number; fate: string; endsAt: Instant }
>('trip.plotted', {
  topic: 'travel',
  text({ ship, from, to, by, rounds, expectedAt }, moment) {
    const plotter = by ? say`${by} plots ${ship}’s` : say`${ship}’s computer plots a`
    const haste = rounds !== null && rounds < 10 && ` in ${count(rounds, 'round')}`
    return say`${plotter} jump from ${from} to ${to}${haste}. Expected on ${moment(expectedAt).text}.`
  },
  aside: ({ working, hazard, margin, fate, endsAt }, moment) =>
    say`Hazard roll ${hazard}, final DC ${working.total}, margin ${signed(margin)}. Outcome: ${fate} (${moment(endsAt).text}).`,
})

export const departed = entry<{ ship: Named; to: Named }>('trip.departed', {
  topic: 'travel',
  text: ({ ship, to }) => say`${ship} jumps to hyperspace, bound for ${to}.`,
})

export const failed = entry<{ ship: Named; at: Named }>('trip.failed', {
  topic: 'travel',
  text: ({ ship, at }) => say`The jump fails, and ${ship} is still at ${at}.`,
})

export const calledOff = entry<{ ship: Named; at: Named }>('trip.calledOff', {
  topic: 'travel',
  text: ({ ship, at }) => say`${ship} calls off its jump, and stays at ${at}.`,
})

export const arrived = entry<{ ship: Named; at: Named; late: number; fluctuation: boolean }>('trip.arrived', {
  topic: 'travel',
  text: ({ ship, at, late, fluctuation }) =>
    say`${ship} arrives at ${at}, ${punctuality(late)}${fluctuation && ', after energy fluctuations on the way'}.`,
})

export const strayed = entry<{ ship: Named; at: Named; meant: Named }>('trip.offCourse', {
  topic: 'travel',
  text: ({ ship, at, meant }) => say`${ship} comes out of hyperspace off course: at ${at}, not ${meant}.`,
})

const DROP_OUTS = {
  dropOut: 'is pulled out of hyperspace short of a gravity well',
  driveDamage: 'is wrenched out of hyperspace by a gravity well',
  collision: 'strikes a gravity well and tumbles out of hyperspace',
  whim: 'leaves hyperspace',
  early: 'drops out of hyperspace early',
}

export type DropOut = keyof typeof DROP_OUTS

export const droppedOut = entry<{ ship: Named; at: Named; how: DropOut; whim?: string }>('trip.droppedOut', {
  topic: 'travel',
  text: ({ ship, at, how, whim }) =>
    say`${whim && `${whim.replace(/[^.!?…]$/, '$&.')} `}${ship} ${DROP_OUTS[how]}, at ${at}.`,
})

export const overruled = entry<{ ship: Named; to: Named; endsAt: Instant }>('trip.overruled', {
  topic: 'upkeep',
  secret: true,
  text: ({ ship, to, endsAt }, moment) => say`The GM rules that ${ship} reaches ${to} on ${moment(endsAt).text}.`,
})
