import { type Calendar, daysInYear } from './calendar'
import { DAY, type Instant, spanText } from './time'
import { count } from './words'

/** The time between two instants, in days and, from a year up, in years too. */
export function betweenText(calendar: Calendar, from: Instant, to: Instant) {
  const seconds = Math.abs(to - from)
  const year = daysInYear(calendar) * DAY
  const years = Math.floor(seconds / year)
  const rest = seconds % year
  return {
    text: `${spanText(seconds, 4)}${to === from ? '' : to > from ? ' later' : ' earlier'}`,
    inYears: years ? `${count(years, 'year')}${rest ? ` and ${spanText(rest, 4)}` : ''}` : null,
  }
}
