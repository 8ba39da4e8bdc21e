import { expect, test } from 'vitest'
import atlas from '../../../resources/atlas.json'
import { plainText } from '../../../src/main/core'
import { newCampaign, newParty } from '../../support/campaign'

const HOUR = 3600

test('A3 the atlas has over 200 systems in all nine regions, each in its own square and on a spot of its own', () => {
  const { play } = newCampaign()
  const { systems, lanes } = play('atlas.chart', {})
  expect(systems.length).toBeGreaterThan(200)
  expect(new Set(systems.map((row) => row[4])).size).toBe(9)
  expect(new Set(systems.map(([, , x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`)).size).toBe(systems.length)
  expect(lanes.map(({ name }) => name)).toContain('Hydian Way')
  for (const [name, grid] of Object.values(atlas.systems).flat()) {
    expect(play('systems.get', { id: systems.find((row) => row[1] === name)[0] }).grid).toBe(grid)
  }
})

test('a system is moved, renamed and hidden, and a hidden lane is not travelled', () => {
  const { play, send, home, away, near } = newParty()
  play('systems.edit', { id: home, grid: 'c 4', name: 'Hearth' })
  expect(play('systems.get', { id: home })).toMatchObject({ name: 'Hearth', grid: 'C-4' })
  expect(send('systems.edit', { id: home, name: 'yagdhul' })).toMatchObject({ status: 'refused', field: 'name' })
  expect(send('systems.edit', { id: home, grid: 'Q-99' })).toMatchObject({ status: 'refused', field: 'grid' })

  const { id } = play('lanes.create', { name: 'Back Road', systemIds: [home, near, away] })
  expect(play('lanes.route', { fromId: home, toId: away }).map((stop) => stop.id)).toEqual([away])
  play('lanes.edit', { id, hidden: true })
  expect(play('lanes.route', { fromId: home, toId: away }).length).toBeGreaterThan(1)
  play('systems.edit', { id: near, hidden: true })
  expect(play('systems.find', { search: 'Near' })).toEqual([])
  expect(play('atlas.hidden', {})).toMatchObject({ systems: [{ name: 'Near' }], lanes: [{ name: 'Back Road' }] })
})

test('A2 data for a lane covers a jump with both ends on it, and no other', () => {
  const { play, ship, home, away, near } = newParty()
  const laneId = play('lanes.create', { name: 'Spur', systemIds: [away, home] }).id
  play('navData.add', { shipId: ship, covers: { scope: 'lane', laneId } })
  expect([away, near].map((toId) => play('trips.plan', { shipId: ship, toId }).legs[0].band.dc)).toEqual([10, 30])
})

test('A1 A7 the planner ages data to each leg, advises, and changes nothing', () => {
  const { play, rows, ship, ana, away, near } = newParty()
  play('navData.add', { shipId: ship, covers: { scope: 'galaxy' } })
  const before = rows()
  const plan = play('trips.plan', { shipId: ship, astrogatorId: ana, rounds: 4, toId: away, onward: [{ toId: near }] })
  expect(plan.legs.map(({ dc }) => dc.total)).toEqual([22, 27])
  expect(plan.advice.map(({ text }) => text).sort()).toEqual([
    'Aid from Ben',
    'Fresh nav data at each stop',
    'Not rushing',
  ])
  expect(plan.advice[0]).toMatchObject({ text: 'Not rushing', choice: { rounds: 10 } })
  expect(rows()).toEqual(before)
})

test('A9 T4 a trip of two legs stops the clock at its waypoint, and waits there for its next plot', () => {
  const { play, jump, vessel, away, near } = newParty()
  jump(30, {}, { onward: [{ toId: near, regions: ['Wild Space'] }] })
  expect(play('clock.advance', { by: '10d' }).remainder.text).toBe('8 d')
  expect(vessel().whereabouts).toMatchObject({ place: { id: away }, course: [{ toId: near, regions: ['Wild Space'] }] })
  expect(plainText(play('table.owed', {})[0].text)).toBe('Kite waits for its plot to Near, with 1 leg to go')
  jump(30, {}, { toId: near })
  expect(play('clock.advance', { by: '10d' }).remainder).toBeNull()
  expect(play('table.owed', {})).toEqual([])
})

test('A9 the GM drops a ship out early, which forgets the accident that lay ahead', () => {
  const { play, jump, vessel, ship, story } = newParty()
  const { id } = jump(1, { [`A8:${ship}`]: 93, 'A8:share': 80, 'A8:hull': [7, 3] })
  play('clock.advance', { by: '12h' })
  play('trips.dropOut', { id })
  play('clock.advance', { by: '5d' })
  expect(vessel()).toMatchObject({ hp: 100, whereabouts: { place: { deepSpace: true } } })
  expect(play('trips.list', { shipId: ship })[0].fate.share).toBeCloseTo(0.25)
  expect(story().join()).toContain('drops out of hyperspace early')
})

test('A9 an overruled arrival happens when and where the GM says, and players expect the old one', () => {
  const { play, jump, vessel, near } = newParty()
  const { id, expected } = jump(30)
  play('trips.overrule', { id, arrives: '+3h', toId: near })
  expect(vessel().whereabouts.trip.expected.at).toBe(expected.at)
  play('clock.advance', { by: 3 * HOUR })
  expect(vessel().whereabouts.place.id).toBe(near)
})

test('A8 a collision can destroy the ship, and an accident on the backup breaks the backup', () => {
  const { play, jump, vessel, ship, near } = newParty()
  play('ships.setDrive', { id: ship, drive: 'damaged' })
  jump(1, { 'A8:drive': 'backup', [`A8:${ship}`]: 85 })
  play('clock.advance', { by: '30d' })
  expect(vessel()).toMatchObject({ drive: 'damaged', onBackup: false, backupDamaged: true })
  play('ships.setDrive', { id: ship, drive: 'working' })
  jump(1, { [`A8:${ship}`]: 93, 'A8:hull': [10, 10] }, { toId: near })
  play('clock.advance', { by: '30d' })
  expect(vessel()).toMatchObject({ backupDamaged: false, slain: true, standing: 'destroyed' })
})

test('A9 carried craft travel with their ship, and the history says where each was on a date', () => {
  const { play, jump, ship, home } = newParty()
  const gnat = play('ships.create', { name: 'Gnat', systemId: home }).id
  play('clock.advance', { by: '1h' })
  play('ships.board', { shipId: ship, ids: [gnat] })
  jump(30)
  play('clock.advance', { by: '3d' })
  const where = (date) => plainText(play('trips.whereWas', { shipId: gnat, date })).replace(/.* was /, '')
  expect(where('-2d')).toBe('in Kite’s hangar, in hyperspace, 50% of the way from Home to Away.')
  expect(where('now')).toBe('in Kite’s hangar, at Away.')
  expect(where('-3d 30m')).toBe('at Home.')
  expect(where('-9d')).toBe('nowhere on record.')
})
