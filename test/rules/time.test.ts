import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_CALENDAR as calendar } from '../../src/main/features/campaign/calendar'
import { dateOf, daysInYear, dayText, instantOf, RECKONINGS, timeText, weekdayOf } from '../../src/main/rules/calendar'
import { readDate, readSpan } from '../../src/main/rules/dateText'
import { Refusal } from '../../src/main/rules/refusal'
import { DAY, HOUR } from '../../src/main/rules/time'

const read = (text, inCalendar = calendar) => readDate(inCalendar, text, readDate(calendar, '1 Selona 2 ABY 12:00', 0))
const show = (at, c = calendar) => `${dayText(c, dateOf(c, at))} ${timeText(dateOf(c, at).secondOfDay)}`

test('T1 T3: time runs forward before the epoch, and 0 BBY is 0 ABY', () => {
  expect(show(read('3 Elona 22 BBY 23:58:55') + 5)).toBe('Elona 3, 22 BBY 23:59')
  expect(show(read('Winter Fete 5, 1 BBY 23:00') + 2 * HOUR)).toBe('Elona 1, 0 ABY 01:00')
  expect(read('1 Elona 0 BBY')).toBe(read('1 Elona 0 ABY'))
})

test('T2: festivals count as days, and holidays stand outside the week', () => {
  expect(daysInYear(calendar)).toBe(368)
  expect(read('Telona 1 noon') - read('Selona 33 noon')).toBe(8 * DAY)
  expect(
    ['Kelona 35', 'Tapani Day', 'Selona 1'].map((day) => weekdayOf(calendar, dateOf(calendar, read(day)))),
  ).toEqual([4, null, 0])
})

test.each(Object.entries(RECKONINGS))('T2 T3: every date reads back as it is shown, in %s', (_, reckoning) => {
  const c = { ...calendar, reckoning }
  const roundTrip = (at) => {
    expect(instantOf(c, dateOf(c, at))).toBe(at)
    expect(read(show(at, c), c)).toBe(at)
  }
  for (let day = -368; day < 368; day++) roundTrip((day - reckoning.offset * 368) * DAY + HOUR)
  fc.assert(fc.property(fc.integer({ min: -1e12, max: 1e12 }), roundTrip), { seed: 1, numRuns: 300 })
})

test.each([
  ['the 3rd of selona, 2 aby at 2pm', 'Selona 3, 2 ABY 14:00'],
  ['Primeday, Selona 1 12am', 'Selona 1, 2 ABY 00:00'],
  ['13:5:21', 'Nelona 21, 22 BBY 00:00'],
  ['3,653 BBY', 'Elona 1, 3653 BBY 00:00'],
  ['3 Elona 1,100 BBY', 'Elona 3, 1100 BBY 00:00'],
  ['Elona 1, 100 BBY', 'Elona 1, 100 BBY 00:00'],
  ['Elona 25,000 BBY', 'Elona 1, 25000 BBY 00:00'],
  ['Tapani Day 1,100 BBY', 'Tapani Day, 1100 BBY 00:00'],
  ['in 1,104 days', 'Selona 1, 5 ABY 12:00'],
  ['0 ATC', 'Elona 1, 3653 BBY 00:00'],
  ['tomorrow 9:30', 'Selona 2, 2 ABY 09:30'],
  ['1 day ago', 'Tapani Day, 2 ABY 12:00'],
  ['+8d', 'Selona 9, 2 ABY 12:00'],
])('T2 T3: “%s” is %s', (typed, shown) => expect(show(read(typed))).toBe(shown))

test.each([
  '',
  'Elona 1,100 BBY',
  'Selona 36',
  'Selona 0',
  'Expansion Week 6',
  '13:11:1',
  'Selona 3 24:00',
  '3 Smarch',
  '2000000 ABY',
])('T2: “%s” is no date', (typed) => expect(() => read(typed)).toThrow(Refusal))

test.each([
  ['8d', 8 * DAY],
  ['3 days and 4 hours', 76 * HOUR],
  ['1.5h', 5400],
  ['1h30m', 5400],
  ['10 rounds', 60],
  ['a week', 5 * DAY],
  ['1,000 s', 1000],
])('T1: “%s” is %i seconds', (typed, seconds) => expect(readSpan(calendar, typed)).toBe(seconds))

test.each([
  ['date', (text) => read(text)],
  ['span', (text) => readSpan(calendar, text)],
])('T1: any text is a %s in whole seconds, or is refused', (_, parse) => {
  const unit = fc.constantFrom(...'0139:,.-+( dh', 'Selona', 'Tapani Day', ' BBY', ' ago', 'pm', '99999999')
  const sound = (text) => {
    try {
      return Number.isSafeInteger(parse(text))
    } catch (error) {
      return error instanceof Refusal
    }
  }
  fc.assert(fc.property(fc.oneof(fc.string({ unit }), fc.string()), sound), { seed: 1, numRuns: 2000 })
})
