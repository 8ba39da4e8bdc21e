import { type PagesOf } from '../../../core/rulePage'
import { ROUND } from '../../../rules/time'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    clock: 'T1' | 'T4' | 'T5' | 'T6'
  }
}

export const rulePages: PagesOf<'clock'> = {
  T1: {
    title: 'One clock',
    text: 'Everything in a campaign is timed by a single count of seconds, which runs negative before its epoch. Dates are only labels on that count: edit or swap the calendar, and every age and duration stays what it was.',
    rulings: [
      'Through such a change today keeps its date and its weekday, unless you type another date. Other dates are counted from today.',
      'Coming events keep the dates written on them. One whose date is gone, or would be past, stays as far off as it was. A daily or weekly event that has begun keeps its beat.',
    ],
    where: 'The clock in the top bar.',
  },
  T4: {
    title: 'Letting time pass',
    text: `As the clock moves on, whatever comes due happens, earliest first: ships arrive or drop out, daily points return, effects end, nav data ages and scheduled events come up. A round of combat is ${ROUND} seconds for everyone together, and fights that run side by side share those seconds. When nights go by, the whole party is offered rest (B5).`,
    rulings: [
      'Outside an encounter, whatever lasts “for the encounter” lasts an hour.',
      'An event that repeats is a reminder. An advance of 30 days or more, or one that reminders would stop more than three times, runs past them and logs each once. One-off events, accidents and waypoints still stop the clock.',
      'You are asked before time passes through a running fight.',
    ],
    where: 'The clock in the top bar, and the Calendar screen.',
  },
  T5: {
    title: 'A split party',
    text: 'Each group of a split party has a now of its own, and the clock is that of the group in play. What falls due for someone happens when their group gets there. What belongs to no group happens once, when the first group gets there. Groups rejoin at the later of their times, and the earlier one lives through the gap.',
    rulings: [
      'The player screen and the players’ exports hold nothing dated after the now of the group in play.',
      'A fight has one group. Joining it, or boarding a ship, moves an NPC into that group. One of the party who is at another time comes only if you overrule it.',
      'Whoever goes with the world acts at the now of the group in play.',
    ],
    where: 'Split, on the Table; then the groups in the top bar.',
  },
  T6: {
    title: 'A Chain across time',
    text: 'Sympathy (C9, C10) and a partner’s death (C13) cross between groups. A partner who is behind feels it when their own clock reaches that instant, as they are then. For a partner who is ahead, a death lands now; of sympathy, you choose whether it lands now or has passed and is only logged.',
    rulings: ['Aid, borrowing and sharing across groups use the partner as they are at present.'],
    where: 'The agenda, and a question when the hit lands.',
  },
}
