import { type PagesOf } from '../../../core/rulePage'
import { ROUND } from '../../../rules/time'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    clock: 'T1' | 'T4'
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
    rulings: ['Outside an encounter, whatever lasts “for the encounter” lasts an hour.'],
    where: 'The clock in the top bar, and the Calendar screen.',
  },
}
