import { expect, test } from 'vitest'
import { HOUR } from '../../../src/main/rules/time'
import { newParty } from '../../support/campaign'

const hoursOf = (trip) => (trip.ends.at - trip.departs.at) / HOUR

test('A1 A2 T4: nav data ages on the clock, and counts only from its date', () => {
  const { play, ship, away } = newParty()
  play('navData.add', { shipId: ship, covers: { scope: 'galaxy' }, date: '+1h' })
  const after = (by) =>
    play('clock.advance', { by }) && play('trips.plan', { shipId: ship, toId: away }).legs[0].dc.total
  expect([3599, 1, '8d', '23d'].map(after)).toEqual([30, 10, 20, 25])
})

test.each([
  [26, [3], 51],
  [30, [], 48],
  [42, [4, 5], 39],
])('A7 A9: a check of %i with %j lands after %i h', (check, dice, hours) => {
  const { play, jump, vessel, ship } = newParty()
  const trip = jump(check, { [`A7:${ship}`]: dice })
  expect([hoursOf(trip), trip.expected.at - trip.departs.at]).toEqual([hours, 48 * HOUR])
  play('clock.set', { to: trip.ends.at - 1 })
  expect(vessel().whereabouts.place).toBeNull()
  play('clock.next', {})
  expect(vessel().whereabouts.place.name).toBe('Away')
  expect(play('navData.list', {})).toMatchObject([{ scope: 'route', age: 0 }])
})

test.each([
  [30, 0, /Home/, 'working', 100],
  [31, 48, /Near/, 'working', 100],
  [51, 53, /Away/, 'working', 100],
  [66, 12, /Deep/, 'working', 100],
  [81, 12, /Deep/, 'damaged', 100],
  [93, 12, /Deep/, 'working', 79],
  [100, 12, /Near/, 'working', 100],
])('A8: accident %i ends after %i h at %s, and the ship can jump on', (percentile, hours, place, drive, hp) => {
  const { play, jump, vessel, ship, near, home, away } = newParty()
  const dice = { [`A8:${ship}`]: percentile, 'A8:delay': [2, 3], 'A8:share': 25, 'A8:hull': [7, 3] }
  const trip = jump(25, { ...dice, 'A8:whim': 'whim', 'A8:invent': 'Whales' })
  expect(hoursOf(trip)).toBe(hours)
  expect(vessel()).toMatchObject({ hp: 100, drive: 'working' })
  play('clock.advance', { by: '3d' }, { 'A8:system': near })
  expect(vessel()).toMatchObject({
    drive,
    hp,
    step: hp < 100 ? 1 : 0,
    whereabouts: { place: { name: expect.stringMatching(place) } },
  })
  const next = jump(30, { 'A7:check': 99 }, { toId: percentile === 30 ? away : home, baseTime: '5h' })
  expect([next.status, vessel().onBackup]).toEqual(['flying', drive === 'damaged'])
})

test('A9: a back-dated jump uses the data of its time, and has already landed', () => {
  const { play, jump, ship } = newParty()
  for (const date of ['-10d', 'now']) play('navData.add', { shipId: ship, covers: { scope: 'galaxy' }, date })
  const now = play('clock.now', {})
  expect(jump(15, {}, { began: '3 days ago' })).toMatchObject({ status: 'ended', fate: { dc: { total: 15 } } })
  expect(play('clock.now', {})).toEqual(now)
})

test('B1 B2: shields wear down, and those aboard share the ship’s penalty', () => {
  const { play, hit, sheet, vessel, ana, ship } = newParty()
  play('ships.board', { shipId: ship, ids: [ana] })
  for (const amount of [15, 40]) hit(ship, amount)
  expect(vessel()).toMatchObject({ hp: 85, sr: 10, step: 0 })
  hit(ship, 40)
  expect(sheet(ana).current.fortitude.total).toBe(19)
})

test('A2: a copy keeps its date', () => {
  const { play, ship } = newParty()
  const toShipId = play('ships.create', { name: 'Tern' }).id
  play('navData.copy', {
    id: play('navData.add', { shipId: ship, covers: { scope: 'galaxy' }, date: '-9d' }).id,
    toShipId,
  })
  expect(play('navData.list', { shipId: toShipId })).toMatchObject([{ age: 9 * 24 * HOUR, band: { dc: 20 } }])
})

test.each([
  [false, 12, 46],
  [true, 1200, 30],
])('A6: rushed, with the computer alone %s: %i s pass, at DC %i', (alone, seconds, dc) => {
  const { play, jump, ana } = newParty()
  const { at } = play('clock.now', {})
  const trip = jump(50, {}, { rounds: 2, astrogatorId: alone ? null : ana })
  expect([play('clock.now', {}).at - at, trip.fate.dc.total]).toEqual([seconds, dc])
})

test('A6 A10: a jury-rig adds 5 and holds for one jump, whose base time can be rolled', () => {
  const { play, jump, vessel, ship } = newParty()
  play('campaign.configure', { baseTime: 'dice' })
  play('ships.setDrive', { id: ship, drive: 'rigged' })
  const trip = jump(35, { A10: [3] })
  expect([trip.fate.margin, hoursOf(trip)]).toEqual([0, 72])
  play('clock.next', {})
  expect(vessel().drive).toBe('damaged')
})

test('A8 T4: the GM can roll a whim again, and an advance stops at the accident', () => {
  const { play, jump, ship } = newParty()
  const trip = jump(25, { [`A8:${ship}#2`]: 70, [`A8:${ship}`]: 96, 'A8:whim': 'again', 'A8:share': 50 })
  expect(play('clock.advance', { by: '3d' })).toMatchObject({ now: { at: trip.ends.at }, remainder: { text: '2 d' } })
})
