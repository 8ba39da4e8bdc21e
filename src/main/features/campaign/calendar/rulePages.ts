import { type PagesOf, table } from '../../../core/rulePage'
import { RECKONINGS, yearText } from '../../../rules/calendar'
import { calendarOf } from './moments'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    calendar: 'T2' | 'T3'
  }
}

export const rulePages: PagesOf<'calendar'> = {
  T2: {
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
  T3: {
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
}
