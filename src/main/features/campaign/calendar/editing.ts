import { isEqual } from 'es-toolkit'
import { z } from 'zod'
import commonYear from '../../../../../resources/calendars/common-year.json'
import standard from '../../../../../resources/calendars/galactic-standard.json'
import twelveMonths from '../../../../../resources/calendars/twelve-months.json'
import { command, input, query } from '../../../core'
import { type Calendar, dateOf, daysInYear, dayText, RECKONINGS } from '../../../rules/calendar'
import { checkCalendar } from '../../../rules/calendarCheck'
import { calendarOf, calendars, nowOf } from './moments'

export const PRESETS = [standard, twelveMonths, commonYear] as (Omit<Calendar, 'reckoning'> & { name: string })[]

const shortName = (most: number) => input.name.max(most, `This can be at most ${most} characters.`)

const period = z.strictObject({
  name: shortName(40),
  days: input.whole(1, 100),
  kind: z.enum(['month', 'festival', 'holiday']),
})

const definition = {
  periods: input.several(period, 60),
  weekdays: input.several(shortName(40), 12),
  reckoning: z.strictObject({
    before: shortName(20),
    after: shortName(20),
    offset: input.whole(-100_000, 100_000),
    numeric: z.boolean(),
  }),
}

export const editingApi = {
  'calendar.get': query({}, (ctx) => ({
    calendar: calendarOf(ctx),
    presets: PRESETS,
    reckonings: Object.entries(RECKONINGS).map(([name, reckoning]) => ({ name, reckoning })),
  })),

  /** T1: only the names of instants change, so no other row is touched. */
  'calendar.edit': command('Edit the calendar', definition, (ctx, calendar) => {
    checkCalendar(calendar)
    if (!isEqual(calendar, calendarOf(ctx))) calendars.update(ctx, 1, { definition: calendar })
    return { today: dayText(calendar, dateOf(calendar, nowOf(ctx))), days: daysInYear(calendar) }
  }),
}
