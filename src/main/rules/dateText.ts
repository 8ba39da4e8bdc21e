// Dates and spans of time, read as people type them.
import { escapeRegExp, memoize } from 'es-toolkit'
import { type Calendar, dateOf, daysInYear, instantOf, monthsOf, RECKONINGS } from './calendar'
import { Refusal } from './refusal'
import { DAY, dayOf, FARTHEST_INSTANT, HOUR, type Instant, MINUTE, ROUND } from './time'
import { folded } from './words'

const LONGEST_TEXT = 200

function tidy(typed: string): string {
  if (typed.length > LONGEST_TEXT) throw new Refusal(`A date or time can be at most ${LONGEST_TEXT} characters.`)
  // A comma between thousands is part of its number.
  return folded(typed.replace(/[−–]/g, '-').replace(/(?<![\d,]|\d:)(\d{1,3})((?:,\d{3})+)(?!\d)/gu, noCommas))
}

const noCommas = (text: string) => text.replaceAll(',', '')

export function withinTime(at: Instant): Instant {
  if (!(Math.abs(at) <= FARTHEST_INSTANT)) throw new Refusal('The clock reaches a million years either way, no more.')
  return at
}

export const monthLength = (calendar: Calendar): number => (monthsOf(calendar)[0]?.days ?? 0) * DAY

function unitOf(calendar: Calendar, word: string): number | undefined {
  const units: [RegExp, number][] = [
    [/^(s|secs?|seconds?)$/, 1],
    [/^(r|rds?|rounds?)$/, ROUND],
    [/^(m|mins?|minutes?)$/, MINUTE],
    [/^(h|hrs?|hours?)$/, HOUR],
    [/^(d|days?)$/, DAY],
    [/^(w|wks?|weeks?)$/, calendar.weekdays.length * DAY],
    [/^(mo|months?)$/, monthLength(calendar)],
    [/^(y|yrs?|years?)$/, daysInYear(calendar) * DAY],
  ]
  return units.find(([spelling]) => spelling.test(word))?.[1]
}

function spanIn(calendar: Calendar, text: string): number | undefined {
  const parts = [...text.matchAll(/(\d+(?:[.,]\d+)?|\.\d+|an?(?= )) ?([a-z]+)(?:,? (?:and )?|,)?/gy)]
  if (!text || parts.map(([whole]) => whole).join('') !== text) return undefined
  let seconds = 0
  for (const [, amount = '', word = ''] of parts) {
    const unit = unitOf(calendar, word)
    if (!unit) return undefined
    seconds += (amount.startsWith('a') ? 1 : Number(amount.replace(',', '.'))) * unit
  }
  return withinTime(Math.round(seconds))
}

/** `8d`, `3 days 4 hours`, `1.5h` or `10 rounds`, in seconds. */
export function readSpan(calendar: Calendar, typed: string): number {
  const seconds = spanIn(calendar, tidy(typed).replace(/^\+ ?/, ''))
  if (seconds === undefined) throw new Refusal(`“${typed.trim()}” is not a length of time. Try 8h, 3d 4h or 10 rounds.`)
  return seconds
}

function relativeIn(calendar: Calendar, text: string, now: Instant): Instant | undefined {
  if (text === 'now') return now
  const [, ahead, behind, ago] = /^(?:(?:\+ ?|in )(.+)|- ?(.+)|(.+) ago)$/.exec(text) ?? []
  const seconds = spanIn(calendar, ahead ?? behind ?? ago ?? '')
  return seconds === undefined ? undefined : now + (ahead ? seconds : -seconds)
}

/** Splits the time of day off the end of a date. */
function splitTime(text: string): [day: string, secondOfDay: number | undefined] {
  const clock = /(?:^| )(?:at )?(?:(noon|midnight)|(\d{1,2})(?::(\d\d)(?::(\d\d))?)? ?([ap]m)?)$/.exec(text)
  const [whole = '', word, hours = '', minutes, seconds, half] = clock ?? []
  const day = text.slice(0, clock?.index)
  if (word) return [day, word === 'noon' ? 12 * HOUR : 0]
  // A bare number is a day or a year, and three numbers alone are a GrS date.
  if (!half && (!minutes || (seconds && !day))) return [text, undefined]
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) {
    throw new Refusal(`There is no such time of day as ${whole.trim()}.`)
  }
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours)
  return [day, hour * HOUR + Number(minutes ?? 0) * MINUTE + Number(seconds ?? 0)]
}

/** Every reckoning is understood, whichever the campaign shows. */
function yearIn(calendar: Calendar, number: string, era: string | undefined): number {
  if (!era) return Number(number) - calendar.reckoning.offset
  for (const { before, after, offset } of [calendar.reckoning, ...Object.values(RECKONINGS)]) {
    if (era === folded(after)) return Number(number) - offset
    if (era === folded(before)) return 0 - Number(number) - offset
  }
  const { before, after } = calendar.reckoning
  throw new Refusal(`“${era}” is not a month or an era of this calendar. Years are ${before} or ${after}.`)
}

function numericDayIn(calendar: Calendar, text: string): Instant | undefined {
  const [, year, month, day] = /^(-?\d+):(\d+):(\d+)(?: grs)?$/.exec(text) ?? []
  if (!year) return undefined
  const months = monthsOf(calendar)
  const period = months[Number(month) - 1]
  if (!period) throw new Refusal(`The year has ${months.length} months, so there is no month ${month}.`)
  const { offset } = calendar.reckoning.numeric ? calendar.reckoning : RECKONINGS.GrS
  const date = { year: Number(year) - offset, period: calendar.periods.indexOf(period), day: Number(day) }
  return instantOf(calendar, { ...date, secondOfDay: 0 })
}

const dayPattern = memoize(
  (name: string) => new RegExp(`^(?:(?:the )?(\\d+) (?:of )?)?${escapeRegExp(plain(folded(name)))}(?: (.*))?$`),
)

function namedDayIn(calendar: Calendar, text: string, now: Instant): Instant | undefined {
  const longestFirst = [...calendar.periods.entries()].sort(([, a], [, b]) => b.name.length - a.name.length)
  for (const [period, { name, days }] of longestFirst) {
    const match = dayPattern(name).exec(text)
    if (!match) continue
    const [, dayFirst, rest = ''] = match
    const [, first, second, era] = /^(?:(\d+)(?: (\d+))? ?(\D+)?)?$/.exec(rest) ?? []
    if ((rest && !first) || (dayFirst && second)) return undefined
    // A lone number is the year where the day is known, or where an era follows it.
    const firstIsYear = !second && (dayFirst || era || days === 1)
    const year = firstIsYear ? first : second
    return instantOf(calendar, {
      year: year ? yearIn(calendar, year, era) : dateOf(calendar, now).year,
      period,
      day: Number(dayFirst ?? (firstIsYear ? 1 : (first ?? 1))),
      secondOfDay: 0,
    })
  }
  const [, year, era] = /^(\d+) ?(\D+)$/.exec(text) ?? []
  if (!year || spanIn(calendar, text) !== undefined) return undefined
  return instantOf(calendar, { year: yearIn(calendar, year, era), period: 0, day: 1, secondOfDay: 0 })
}

const plain = (text: string) => text.replace(/(\d)(?:st|nd|rd|th)\b/g, '$1').replace(/ ?[,·] ?/g, ' ')

/** In `Elona 1,100 BBY` the comma may end the day or part the thousands, and a guess could be centuries out. */
function refuseTwoReadings(calendar: Calendar, typed: string): void {
  for (const { name, days } of calendar.periods) {
    const pattern = `(?<!\\d(?:st|nd|rd|th)? (?:of )?|\\p{L})${escapeRegExp(folded(name))} (\\d+),([1-9]\\d\\d)(?![\\d,])`
    const [, day, year] = new RegExp(pattern, 'u').exec(folded(typed)) ?? []
    if (days > 1 && Number(day) <= days) {
      throw new Refusal(`That can be read two ways. Type ${name} ${day}, ${year} or ${name} 1, ${day}${year}.`)
    }
  }
}

const NEAR_DAYS = new Map(Object.entries({ yesterday: -1, '': 0, today: 0, tomorrow: 1 }))

/** `3 Selona 2 ABY`, `Selona 3 at noon`, `13:5:21`, `+8d` or `2 days ago`. A date with no time starts at midnight. */
export function readDate(calendar: Calendar, typed: string, now: Instant): Instant {
  const text = tidy(typed)
  if (!text) throw new Refusal('Type a date, such as Selona 3, 2 ABY.')
  const relative = relativeIn(calendar, text, now)
  if (relative !== undefined) return withinTime(relative)

  if (/\d,\d/.test(typed)) refuseTwoReadings(calendar, typed)
  const weekday = calendar.weekdays.map((name) => `${folded(name)} `).find((name) => plain(text).startsWith(name))
  const [day, secondOfDay] = splitTime(plain(text).slice(weekday?.length))
  const near = NEAR_DAYS.get(day)
  if (near !== undefined) return secondOfDay === undefined ? now + near * DAY : (dayOf(now) + near) * DAY + secondOfDay

  const start = numericDayIn(calendar, day) ?? namedDayIn(calendar, day, now)
  if (start === undefined) {
    const month = monthsOf(calendar)[0]?.name
    throw new Refusal(`“${typed.trim()}” is not a date. Try ${month} 3, 2 ${calendar.reckoning.after} 14:00, or +8d.`)
  }
  return withinTime(start + (secondOfDay ?? 0))
}
