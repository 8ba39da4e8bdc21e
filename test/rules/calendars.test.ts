import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PRESETS } from '../../src/main/features/campaign/calendar/editing'
import { dateOf, daysInYear, dayText, RECKONINGS, timeText, weekdayOf } from '../../src/main/rules/calendar'
import { checkCalendar } from '../../src/main/rules/calendarCheck'
import { readDate } from '../../src/main/rules/dateText'
import { REPEAT_UNITS, turnAt, turnsBy } from '../../src/main/rules/repeats'
import { DAY } from '../../src/main/rules/time'

const shown = (c, at) => `${dayText(c, dateOf(c, at))} ${timeText(dateOf(c, at).secondOfDay)}`
const instants = fc.integer({ min: -1e11, max: 1e11 })
const period = fc.record({
  days: fc.integer({ min: 1, max: 60 }),
  kind: fc.constantFrom('month', 'festival', 'holiday'),
})
const calendars = fc.record({
  periods: fc
    .array(period, { minLength: 1, maxLength: 12 })
    .filter((all) => all.some(({ kind }) => kind === 'month'))
    .map((all) => all.map((each, index) => ({ ...each, name: `Ky’${'abcdefghijkl'[index]} Tide` }))),
  weekdays: fc.subarray(['Ar', 'Bel', 'Cor', 'Dun', 'Esk', 'Fen', 'Gol'], { minLength: 1 }),
  reckoning: fc.record({
    before: fc.constant('BF'),
    after: fc.constant('After the Fall'),
    offset: fc.integer({ min: -9000, max: 9000 }),
    numeric: fc.boolean(),
  }),
})

test.each(PRESETS)('T2 T3: every day around year zero reads back in $name', (preset) => {
  for (const reckoning of Object.values(RECKONINGS)) {
    const c = { ...preset, reckoning }
    checkCalendar(c)
    for (let day = -daysInYear(c); day < daysInYear(c); day++) {
      const at = (day - reckoning.offset * daysInYear(c)) * DAY + 61
      expect(readDate(c, shown(c, at), 0)).toBe(at)
    }
  }
})

test('T2: the presets have 368, 368 and 365 days', () => expect(PRESETS.map(daysInYear)).toEqual([368, 368, 365]))

test('T2 T3: dates read back in any calendar', () => {
  const holds = (c, at) => (checkCalendar(c), readDate(c, shown(c, at), 0) === at)
  fc.assert(fc.property(calendars, instants, holds), { seed: 1, numRuns: 300 })
})

test('T4: turns are counted exactly, and weekly ones keep their weekday', () => {
  const repeats = fc.record({ every: fc.integer({ min: 1, max: 9 }), unit: fc.constantFrom(...REPEAT_UNITS) })
  const holds = (c, at, repeat, turn) => {
    const schedule = { at, repeat, until: null }
    const then = turnAt(c, schedule, turn)
    expect([turnsBy(c, schedule, then - 1), turnsBy(c, schedule, then)]).toEqual([turn, turn + 1])
    const weekday = weekdayOf(c, dateOf(c, at))
    if (repeat.unit === 'week' && weekday !== null) expect(weekdayOf(c, dateOf(c, then))).toBe(weekday)
  }
  fc.assert(fc.property(calendars, instants, repeats, fc.nat(500), holds), { seed: 1, numRuns: 500 })
})
