import { isEqual } from 'es-toolkit'
import { z } from 'zod'
import commonYear from '../../../../../resources/calendars/common-year.json'
import standard from '../../../../../resources/calendars/galactic-standard.json'
import twelveMonths from '../../../../../resources/calendars/twelve-months.json'
import { type Ctx, event, input, type ReadCtx } from '../../../core'
import { type Calendar, dateOf } from '../../../rules/calendar'
import { type CalendarChange, keepingToday } from '../../../rules/calendarChange'
import { checkCalendar } from '../../../rules/calendarCheck'
import { readDate } from '../../../rules/dateText'
import { inField } from '../../../rules/refusal'
import { calendarOf, calendars } from './moments'
import { nowOf } from './now'

export const PRESETS = [standard, twelveMonths, commonYear] as (Omit<Calendar, 'reckoning'> & { name: string })[]

const shortName = (most: number) => input.name.max(most, `This can be at most ${most} characters.`)

const period = z.strictObject({
  name: shortName(40),
  days: input.whole(1, 100),
  kind: z.enum(['month', 'festival', 'holiday']),
})

export const calendarInput = {
  periods: input.several(period, 60),
  weekdays: input.several(shortName(40), 12),
  reckoning: z.strictObject({
    before: shortName(20),
    after: shortName(20),
    offset: input.whole(-100_000, 100_000),
    numeric: z.boolean(),
  }),
}

/** The part of the calendar that the GM edits. */
export function definitionOf(ctx: ReadCtx): Calendar {
  const { periods, weekdays, reckoning } = calendarOf(ctx)
  return { periods, weekdays, reckoning }
}

/** The calendar has been changed. Whatever is set for a date, and not for a time from now, follows its date. */
export const calendarChanged = event<CalendarChange>('calendarChanged')

/** T1: today keeps its date, or takes the one typed, and every other date is counted from it. */
export function changeCalendar(ctx: Ctx, definition: Calendar, today?: string): void {
  checkCalendar(definition)
  if (today === undefined && isEqual(definition, definitionOf(ctx))) return
  const from = calendarOf(ctx)
  const now = nowOf(ctx)
  let to = keepingToday({ from, to: definition, now })
  if (today !== undefined) {
    const typed = inField('today', () => readDate(to, today, now))
    to = keepingToday({ from, to: definition, now }, dateOf(to, typed))
  }
  calendars.update(ctx, 1, { definition: to })
  ctx.announce(calendarChanged, { from, to, now })
}
