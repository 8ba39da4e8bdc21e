import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_CALENDAR } from '../../../src/main/features/campaign/calendar'
import { PRESETS } from '../../../src/main/features/campaign/calendar/editing'
import { dateOf } from '../../../src/main/rules/calendar'
import { keepingToday, rescheduled } from '../../../src/main/rules/calendarChange'
import { canStartAt, nextTurn, REPEAT_UNITS } from '../../../src/main/rules/repeats'
import { DAY } from '../../../src/main/rules/time'
import { newCampaign } from '../../support/campaign'

const withWelona = (changes) => ({
  ...DEFAULT_CALENDAR,
  periods: DEFAULT_CALENDAR.periods.map((period) => (period.name === 'Welona' ? { ...period, ...changes } : period)),
})

test.each(['22 BBY', '3956 BBY', '130 ABY'])('T1: in %s, a longer Welona moves neither today nor the log', (year) => {
  const { play } = newCampaign({ date: `Selona 1, ${year} 12:00` })
  play('clock.advance', { by: '9d' })
  const seen = () => [play('clock.now', {}), play('log.list', {}).map(({ when }) => when)]
  const before = seen()
  play('calendar.edit', withWelona({ days: 36 }))
  expect(seen()).toEqual(before)
  play('calendar.edit', play('calendar.get', {}).calendar)
  expect(seen()).toEqual(before)
})

test('T1 T4: coming events keep their dates, past ones their age, and weekly ones their weekday', () => {
  const { play } = newCampaign({ date: 'Welona 34, 22 BBY 12:00' })
  const add = (date, unit?) => play('events.create', { name: 'Due', date, repeat: unit ? { every: 1, unit } : null }).id
  const ids = [add('Elona 3, 21 BBY'), add('-400d'), add('Elona 33, 25 BBY', 'month'), add('-401d', 'week')]
  const nearest = () => ids.map((id) => play('events.get', { id }).nearest)
  const [fair, old, rent, drill] = nearest()
  play('calendar.edit', withWelona({ days: 38 }))
  expect(nearest()).toMatchObject([{ text: fair.text }, { at: old.at }, { text: rent.text }, { at: drill.at }])
  const { id, first, repeat } = play('events.get', { id: ids[2] })
  expect(first.day).toBe('Elona 33, 25 BBY')
  play('events.edit', { id, name: 'Rent', date: first.text, repeat })
  expect(play('events.get', { id }).name).toBe('Rent')
})

test('T1: today follows a renamed month, takes the last day of a shortened one, or is typed', () => {
  const { play, send } = newCampaign({ date: 'Welona 33, 22 BBY 12:00' })
  const { id } = play('events.create', { name: 'Fair', date: 'Welona 35' })
  const frost = withWelona({ name: 'Frost', days: 30 })
  expect(play('calendar.edit', frost).today).toBe('Frost 30, 22 BBY')
  expect(play('events.get', { id }).nearest.fromNow).toBe('in 1 d 12 h')
  expect(send('calendar.edit', { ...frost, today: 'Frost 31' })).toMatchObject({ field: 'today' })
  play('calendar.edit', { ...frost, today: 'Elona 2, 19 BBY' })
  expect(play('clock.now', {}).text).toBe('Elona 2, 19 BBY 12:00')
  play('history.undo', {})
  expect(play('clock.now', {}).day).toBe('Frost 30, 22 BBY')
})

test('T1 T4: no change of calendar skips a coming event, revives a past one, or starts one in a festival', () => {
  const calendar = fc.oneof(
    fc.constantFrom(...PRESETS).map((preset) => ({ ...DEFAULT_CALENDAR, ...preset })),
    fc.record({ days: fc.integer({ min: 1, max: 60 }), kind: fc.constantFrom('month', 'holiday') }).map(withWelona),
  )
  const days = (most) => fc.integer({ min: -most, max: most }).map((count) => count * DAY)
  const repeats = fc.option(
    fc.record({ every: fc.integer({ min: 1, max: 5 }), unit: fc.constantFrom(...REPEAT_UNITS) }),
  )
  const property = fc.property(calendar, calendar, days(2e6), days(900), repeats, fc.option(days(900)), (...drawn) => {
    const [from, bare, now, start, repeat, lasts] = drawn
    const at = now + start
    const old = { at, repeat, until: !repeat ? at : lasts === null ? null : at + Math.abs(lasts) }
    fc.pre(!repeat || canStartAt(from, at, repeat))
    const to = keepingToday({ from, to: bare, now })
    const kept = rescheduled({ from, to, now }, old)
    const coming = nextTurn(from, old, now) !== undefined
    expect(dateOf(to, now).year).toBe(dateOf(from, now).year)
    expect(nextTurn(to, kept, now) !== undefined).toBe(coming)
    if (coming && repeat) expect(canStartAt(to, kept.at, repeat)).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 3000 })
})
