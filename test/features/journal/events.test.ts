import { expect, test } from 'vitest'
import { nextPublicEvents } from '../../../src/main/features/journal/events'
import { DEFAULT_CALENDAR } from '../../../src/main/features/campaign/calendar'
import { newCampaign, newParty } from '../../support/campaign'

const daily = { every: 1, unit: 'day' }

test('T4: an event stops the clock, is logged once, and is secret until revealed', () => {
  const { play, story } = newCampaign()
  const { id } = play('events.create', { name: 'Ambush', date: '+2d', notes: 'Six troopers' })
  const { now, remainder } = play('clock.advance', { by: '5d' })
  expect([now.text, remainder.text]).toEqual(['Selona 3, 2 ABY 12:00', '3 d'])
  play('clock.set', { to: remainder.to })
  expect(story().filter((line) => line.includes('Ambush'))).toEqual(['It is time: Ambush.'])
  const seen = () => JSON.stringify(play('players.log', {}))
  expect(seen()).not.toContain('Ambush')
  play('secrets.set', { ref: `event:${id}`, secret: false })
  expect(seen()).toContain('Ambush')
  expect(seen()).not.toContain('troopers')
})

test('T4: a thousand years run past a daily event with one line', () => {
  const { play, story } = newCampaign()
  play('events.create', { name: 'Drill', date: '+1h', repeat: daily })
  expect(play('clock.advance', { by: '1000y' }, { 'T4:events': 'pass' }).now.day).toBe('Selona 1, 1002 ABY')
  expect(story().filter((line) => line.includes('Drill'))).toEqual([
    'Drill came round 368,000 times, from Selona 1, 2 ABY to Tapani Day, 1002 ABY.',
  ])
})

test('T4: a repeat includes its last day, and comes again when the clock is set back', () => {
  const { play } = newCampaign()
  play('events.create', { name: 'Drill', date: '+1h', repeat: daily, until: 'Selona 2' })
  expect([1, 2, 3].map(() => play('clock.set', { to: 'Selona 9' }).now.day.slice(0, 8))).toEqual([
    'Selona 1',
    'Selona 2',
    'Selona 9',
  ])
  play('clock.set', { to: 'Selona 2' })
  expect(play('clock.next', {}).now.text).toBe('Selona 2, 2 ABY 13:00')
})

test('T2: a month shows its festival, events, sessions and trips', () => {
  const { play, jump } = newParty()
  jump(20)
  play('events.create', { name: 'Rent', date: 'Elona 1 noon', repeat: { every: 1, unit: 'month' } })
  const { periods } = play('almanac.month', {})
  expect(periods.map(({ name }) => name)).toEqual(['Selona', 'Expansion Week'])
  expect(periods[0].days[0].marks.map(({ kind }) => kind)).toEqual(['event', 'session', 'trip'])
  const days = play('almanac.year', {})
    .pages.flat()
    .flatMap((period) => period.days)
  expect([days.length, days.filter(({ kinds }) => kinds.includes('event')).length]).toEqual([368, 10])
})

test('T1 T3: another calendar changes no duration', () => {
  const { play } = newCampaign()
  const { id } = play('events.create', { name: 'Ambush', date: '+400d' })
  expect(play('calendar.between', { from: 'now', to: '+400d' }).inYears).toBe('1 year and 32 d')
  const { presets, reckonings } = play('calendar.get', {})
  const { periods, weekdays } = presets[2]
  play('calendar.edit', { periods, weekdays, reckoning: reckonings[2].reckoning })
  expect(play('clock.now', {}).day).toBe('March 13, 3655 ATC')
  expect(play('events.get', { id }).nearest.fromNow).toBe('in 400 d')
})

test.each([
  [{ periods: [] }, 'periods'],
  [{ weekdays: [] }, 'weekdays'],
  [{ weekdays: ['One', 'one'] }, 'weekdays.1'],
  [{ periods: [{ name: 'Long', days: 0, kind: 'month' }] }, 'periods.0.days'],
  [{ reckoning: { ...DEFAULT_CALENDAR.reckoning, after: 'AM' } }, 'reckoning.after'],
])('T2: the calendar %j is refused at %s', (change, field) => {
  expect(newCampaign().send('calendar.edit', { ...DEFAULT_CALENDAR, ...change })).toMatchObject({ field })
})

test('T4: a waypoint still stops a clock that runs past events, and only what has come is summed up', () => {
  const { play, jump, story, near } = newParty()
  play('events.create', { name: 'Drill', date: '+1h', repeat: daily })
  const { ends } = jump(31, {}, { onward: [{ toId: near }] })
  expect(play('clock.advance', { by: '30d' }, { 'T4:events': 'pass' }).now.at).toBe(ends.at)
  expect(story().filter((line) => line.includes('Drill'))).toEqual([expect.stringContaining('came round 2 times')])
})

test('T4: players are told of public events alone, and never of their notes', () => {
  const { play, campaign } = newCampaign()
  play('events.create', { name: 'Ambush', date: '+1d' })
  play('events.create', { name: 'Fair', date: '+2d', notes: 'Rigged', secret: false })
  play('events.delete', { id: play('events.create', { name: 'Race', date: '+1h', secret: false }).id })
  expect(nextPublicEvents({ db: campaign.file.db }, 1)).toEqual([
    { name: 'Fair', when: expect.objectContaining({ fromNow: 'in 2 d' }) },
  ])
})
