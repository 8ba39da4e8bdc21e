import { RECKONINGS, yearText } from '../../../rules/calendar'
import { ROUND } from '../../../rules/time'
import { calendarOf } from '../../campaign/calendar'
import { type RuleGroup, table } from './page'

export const TIME: RuleGroup = {
  name: 'Time',
  rules: [
    {
      id: 'T1',
      title: 'One clock',
      text: 'Everything in a campaign is timed by a single count of seconds, which runs negative before its epoch. Dates are only labels on that count: edit or swap the calendar, and every age and duration stays what it was.',
      where: 'The clock in the top bar.',
    },
    {
      id: 'T2',
      title: 'The calendar',
      text: 'A new campaign uses a year of 368 days, each 24 hours long: ten months, three festival weeks and three holidays, with a five-day week. Published sources differ over the names and their order, so you can change any of it. The tables show this campaign’s calendar.',
      rulings: ['A holiday is not a day of the week.'],
      where: 'The Calendar screen.',
      tables: (ctx) => {
        const { periods, weekdays } = calendarOf(ctx)
        return [
          table(
            ['Period', 'Kind', 'Days'],
            periods.map(({ name, kind, days }) => [name, kind, days]),
          ),
          table(
            ['Day', 'Weekday'],
            weekdays.map((name, index) => [index + 1, name]),
          ),
        ]
      },
    },
    {
      id: 'T3',
      title: 'Counting years',
      text: 'There is a single year zero, whether it is called BBY or ABY. Years can also be counted from the Great ReSynchronization (with dates such as 13:5:21), from the Treaty of Coruscant, or from an event of your own.',
      where: 'The Calendar screen.',
      tables: (ctx) => [
        table(
          ['Reckoning', 'The year 0 ABY is'],
          Object.entries(RECKONINGS).map(([name, reckoning]) => [name, yearText({ ...calendarOf(ctx), reckoning }, 0)]),
        ),
      ],
    },
    {
      id: 'T4',
      title: 'Letting time pass',
      text: `As the clock moves on, whatever comes due happens, earliest first: ships arrive or drop out, daily points return, effects end, nav data ages and scheduled events come up. A round of combat is ${ROUND} seconds for everyone together, and fights that run side by side share those seconds. When nights go by, the whole party is offered rest (B5).`,
      rulings: ['Outside an encounter, whatever lasts “for the encounter” lasts an hour.'],
      where: 'The clock in the top bar, and the Calendar screen.',
    },
  ],
}
