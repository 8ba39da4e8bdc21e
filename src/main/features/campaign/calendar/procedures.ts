import { input, query } from '../../../core'
import { editingApi } from './editing'
import { dateOf, periodOf, weekdayOf } from '../../../rules/calendar'
import { betweenText } from '../../../rules/between'
import { calendarOf, datesOf, momentsOf, nowOf, readWhen } from './moments'

export const calendarApi = {
  ...editingApi,

  'clock.now': query({}, (ctx) => {
    const calendar = calendarOf(ctx)
    const now = nowOf(ctx)
    const date = dateOf(calendar, now)
    const weekday = calendar.weekdays[weekdayOf(calendar, date) ?? -1] ?? null
    return { ...momentsOf(ctx)(now), weekday, festive: periodOf(calendar, date).kind !== 'month' }
  }),

  'calendar.read': query({ date: input.typed }, (ctx, { date }) => datesOf(ctx)(readWhen(ctx, date, 'date'))),

  'calendar.between': query({ from: input.typed, to: input.typed }, (ctx, typed) => {
    const from = readWhen(ctx, typed.from, 'from')
    const to = readWhen(ctx, typed.to, 'to')
    return { seconds: to - from, ...betweenText(calendarOf(ctx), from, to) }
  }),
}
