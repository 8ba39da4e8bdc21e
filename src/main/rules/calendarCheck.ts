import { range } from 'es-toolkit'
import { type Calendar, daysInYear, dayText, type GameDate, instantOf, monthsOf } from './calendar'
import { readDate } from './dateText'
import { Refusal } from './refusal'
import { folded } from './words'

const LONGEST_YEAR = 1000

function readsBack(calendar: Calendar, date: GameDate): boolean {
  try {
    return readDate(calendar, dayText(calendar, date), 0) === instantOf(calendar, date)
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}

/** Refuses a calendar that has no months or weeks, or whose dates could not be typed as they are shown (T2, T3). */
export function checkCalendar(calendar: Calendar): void {
  const { periods, weekdays, reckoning } = calendar
  if (!monthsOf(calendar).length) throw new Refusal('A year needs at least one month.', 'periods')
  if (!weekdays.length) throw new Refusal('A week needs at least one day.', 'weekdays')
  if (daysInYear(calendar) > LONGEST_YEAR) throw new Refusal('A year can have at most 1,000 days.', 'periods')

  const names = [
    ...periods.map(({ name }, index) => [name, `periods.${index}.name`] as const),
    ...weekdays.map((name, index) => [name, `weekdays.${index}`] as const),
    ...(['before', 'after'] as const).map((era) => [reckoning[era], `reckoning.${era}`] as const),
  ]
  const seen = new Set<string>()
  for (const [name, field] of names) {
    if (!/\p{L}/u.test(name)) throw new Refusal('A name needs a letter.', field)
    if (seen.has(folded(name))) throw new Refusal(`The calendar already has a “${name}”.`, field)
    seen.add(folded(name))
  }

  const bare: Calendar = {
    periods: [{ name: 'Month', days: 2, kind: 'month' }],
    weekdays: [],
    reckoning: { ...reckoning, numeric: false },
  }
  for (const [era, shown] of Object.entries({ before: -2, after: 2 })) {
    if (!readsBack(bare, { year: shown - reckoning.offset, period: 0, day: 1, secondOfDay: 0 })) {
      throw new Refusal(
        'That could not be read as an era in a date. Use letters, and not AM or PM.',
        `reckoning.${era}`,
      )
    }
  }
  // Only a number in some name can make one day of a month read differently from another.
  const numbered = names.some(([name]) => /\d/.test(name))
  for (const [period, { days }] of periods.entries()) {
    const dates = range(numbered ? days : 1).map((day) => ({ year: 0, period, day: day + 1, secondOfDay: 0 }))
    const unclear = dates.find((date) => !readsBack(calendar, date))
    if (unclear) {
      throw new Refusal(`“${dayText(calendar, unclear)}” would be misread. Try another name.`, `periods.${period}.name`)
    }
  }
}
