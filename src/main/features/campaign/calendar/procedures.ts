import { command, input, query } from '../../../core'
import { betweenText } from '../../../rules/between'
import { daysInYear, RECKONINGS } from '../../../rules/calendar'
import { calendarInput, changeCalendar, definitionOf, PRESETS } from './editing'
import { calendarOf, datesOf, momentsOf, readWhen } from './moments'
import { nowOf } from './now'

export const calendarApi = {
  'calendar.get': query({}, (ctx) => ({
    calendar: definitionOf(ctx),
    presets: PRESETS,
    reckonings: Object.entries(RECKONINGS).map(([name, reckoning]) => ({ name, reckoning })),
  })),

  /** `today` is a date of the new calendar. */
  'calendar.edit': command(
    'Edit the calendar',
    { ...calendarInput, today: input.filledLine.optional() },
    (ctx, { today, ...definition }) => {
      changeCalendar(ctx, definition, today)
      return { today: momentsOf(ctx)(nowOf(ctx)).day, days: daysInYear(definition) }
    },
  ),

  'calendar.read': query({ date: input.typed }, (ctx, { date }) => datesOf(ctx)(readWhen(ctx, date, 'date'))),

  'calendar.between': query({ from: input.typed, to: input.typed }, (ctx, typed) => {
    const from = readWhen(ctx, typed.from, 'from')
    const to = readWhen(ctx, typed.to, 'to')
    return { seconds: to - from, ...betweenText(calendarOf(ctx), from, to) }
  }),
}
