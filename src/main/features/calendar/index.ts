import { input, query } from '../../core'
import { dateOf, periodOf, weekdayOf } from '../../rules/calendar'
import { calendarOf, datesOf, momentsOf, nowOf, readWhen } from './moments'

export * from './moments'

export const calendarApi = {
  'clock.now': query({}, (ctx) => {
    const [calendar, now] = [calendarOf(ctx), nowOf(ctx)]
    const date = dateOf(calendar, now)
    const weekday = calendar.weekdays[weekdayOf(calendar, date) ?? -1] ?? null
    return { ...momentsOf(ctx)(now), weekday, festive: periodOf(calendar, date).kind !== 'month' }
  }),

  'calendar.read': query({ date: input.typed }, (ctx, { date }) => datesOf(ctx)(readWhen(ctx, date, 'date'))),
}
