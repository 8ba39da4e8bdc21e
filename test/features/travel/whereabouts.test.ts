import { expect, test } from 'vitest'
import { plainText } from '../../../src/main/core'
import { newParty } from '../../support/campaign'

test('the Calendar still says where a PC was on the days before their death', () => {
  const { play, ana, home } = newParty()
  play('whereabouts.set', { ids: [ana], systemId: home })
  play('clock.advance', { by: '2d' })
  play('harm.slay', { id: ana })
  play('clock.advance', { by: '1d' })
  const named = (date) => play('whereabouts.day', { date }).flatMap(({ who }) => who.map(({ name }) => name))
  expect(['-2d', '-1d', '+0d'].map(named)).toEqual([['Ana'], ['Ana'], []])
})

function newFleet() {
  const party = newParty()
  const { play, send } = party
  return {
    ...party,
    newShip: (name, systemId) => play('ships.create', { name, systemId, hyperdrive: 1 }).id,
    placeOf: (id) => play('ships.get', { id }).whereabouts.place?.name,
    was: (date, shipId = party.ship) => plainText(play('trips.whereWas', { shipId, date })).split(/ was | will be /)[1],
    asked: (name, input) => send(name, input).question,
    shown: () => play('players.table', {}).ships,
  }
}

test('A9: a back-dated jump replaces where a new ship was put', () => {
  const { play, jump, was } = newFleet()
  jump(30, {}, { began: '-5d' })
  play('clock.advance', { by: '2d' })
  expect(['-7d', '-6d', '-1d', 'now', '+1d'].map((date) => was(date))).toEqual([
    'at Home.',
    'in hyperspace, 50% of the way from Home to Away.',
    'at Away.',
    'at Away.',
    'at Away.',
  ])
})

test('T1 A9: with the clock set back, a ship is where its sheet says, and stays where it is then placed', () => {
  const { play, jump, was, ship, near } = newFleet()
  jump(30)
  play('clock.advance', { by: '3d' })
  play('clock.set', { to: '-2d' })
  expect(was('now')).toBe('at Away.')
  play('ships.place', { id: ship, systemId: near })
  play('clock.advance', { by: '5d' })
  expect([was('-1d'), was('now')]).toEqual(['at Near.', 'at Near.'])
})

test('A9: placing a ship drops its course', () => {
  const { play, jump, vessel, ship, near, home } = newFleet()
  jump(30, {}, { onward: [{ toId: near }] })
  play('clock.next', {})
  expect(vessel().whereabouts.course).toHaveLength(1)
  play('ships.place', { id: ship, systemId: home })
  expect(vessel().whereabouts.course).toEqual([])
})

test('A8 A10: the planner quotes the time that a damaged drive will really take, and says why', () => {
  const { play, jump, ship, away, ana } = newFleet()
  play('ships.setDrive', { id: ship, drive: 'damaged' })
  const plan = play('trips.plan', { shipId: ship, toId: away, astrogatorId: ana })
  expect(plan.warnings).toEqual(['Kite’s hyperdrive is damaged, so this plan is for the backup (×10).'])
  expect(plan.legs[0].baseTime).toBe('20 d')
  expect(jump(30).expected.at).toBe(plan.expected.at)
})

test('A8 A9: a trip that does not get there is recorded with its aim and its end', () => {
  const { play, jump, ship } = newFleet()
  jump(25, { [`A8:${ship}`]: 10 })
  const { id } = jump(30)
  play('clock.advance', { by: '6h' })
  play('trips.dropOut', { id })
  expect(play('trips.list', { shipId: ship }).map(({ to, outcome }) => [to.name, outcome])).toEqual([
    ['Away', expect.stringMatching(/^6 h · Dropped out, 13% of the way · came out at Deep space/)],
    ['Away', 'The jump failed'],
  ])
  const marks = play('almanac.day', {}).spans.filter(({ kind }) => kind === 'trip')
  expect(marks.map(({ name }) => name)).toEqual([
    'Kite’s jump to Away, which failed',
    expect.stringContaining('Kite’s jump to Away, which ended at Deep space'),
  ])
})

test('A9: boarding or docking across light-years asks once, on the command line too', () => {
  const { play, send, asked, newShip, story, ship, away, home, ana, ben } = newFleet()
  const far = newShip('Tern', away)
  expect(asked('ships.board', { shipId: newShip('Gull', home), ids: [ana] })).toBeUndefined()
  expect(asked('ships.board', { shipId: ship, ids: [ana, ben] })).toBeUndefined()
  expect(asked('ships.board', { shipId: ship, ids: [far] }).title).toBe('Tern is at Away, and Kite is at Home.')
  expect(asked('crew.post', { shipId: far, station: 'pilot', actorId: ana }).title).toMatch(/^Ana is at Home/)
  const boarding = { shipId: far, ids: [ana, ben] }
  expect(send('ships.board', boarding, { unattended: true }).question.key).toBe(`A9:anyway:board:${far}`)
  play('ships.board', boarding, { A9: 'anyway' })
  expect(story().filter((line) => line.includes('overrules A9'))).toHaveLength(1)
  expect(play('ships.get', { id: far }).aboard).toHaveLength(2)
})

test('A9: in hyperspace, people move freely only between a carrier and its craft', () => {
  const { play, jump, asked, newShip, placeOf, sheet, ship, home, ana, ben } = newFleet()
  const fighter = newShip('Wren', home)
  play('ships.board', { shipId: ship, ids: [ana, fighter] })
  jump(30)
  expect(asked('ships.board', { shipId: ship, ids: [ben] }).title).toBe('Kite is in hyperspace.')
  expect(asked('ships.disembark', { id: ana }).title).toBe('Kite is in hyperspace.')
  expect(asked('ships.board', { shipId: fighter, ids: [ana] })).toBeUndefined()
  expect(asked('ships.disembark', { id: ana })).toBeUndefined()
  expect(sheet(ana).aboardId).toBe(ship)
  expect(asked('ships.disembark', { id: fighter }).title).toContain('Wren would be left in deep space')
  play('ships.disembark', { id: fighter })
  expect(placeOf(fighter)).toMatch(/^Deep space/)
})

test('A9: a carrier deleted on a secret jump leaves its fighter in deep space, unseen', () => {
  const { play, jump, newShip, placeOf, shown, ship, home } = newFleet()
  const fighter = newShip('Wren', home)
  play('ships.board', { shipId: ship, ids: [fighter] })
  jump(30, {}, { secret: true })
  play('clock.advance', { by: '1d' })
  play('actors.delete', { id: ship })
  expect(placeOf(fighter)).toMatch(/^Deep space/)
  expect(shown()).toEqual([])
})

test('A9: players see their ship bound for a public system and at it, with no trace of a secret start', () => {
  const { play, jump, shown, ship, home, away } = newFleet()
  play('secrets.set', { ref: `system:${home}`, secret: true })
  jump(30)
  play('clock.advance', { by: '1d' })
  const { x, y } = play('systems.get', { id: away })
  const atAway = { id: ship, name: 'Kite', party: true, place: 'Away', x, y }
  expect(shown()).toEqual([{ ...atAway, bound: true }])
  play('clock.advance', { by: '2d' })
  expect(shown()).toEqual([{ ...atAway, bound: false }])
})

test('A9: a course begun in secret goes on in secret, and the next trip is public again', () => {
  const { play, jump, near, home } = newFleet()
  const arrive = ({ ends }) => play('clock.set', { to: ends.at })
  arrive(jump(30, {}, { secret: true, onward: [{ toId: near }] }))
  const second = jump(30, {}, { toId: near })
  arrive(second)
  expect([second.secret, jump(30, {}, { toId: home }).secret]).toEqual([true, false])
})

test('A9: a fighter keeps the history that it shared with a deleted carrier', () => {
  const { play, jump, newShip, was, ship, home } = newFleet()
  const fighter = newShip('Wren', home)
  play('ships.board', { shipId: ship, ids: [fighter] })
  play('clock.advance', { by: '1d' })
  jump(30)
  play('clock.advance', { by: '4d' })
  play('actors.delete', { id: ship })
  expect(['-108h', '-3d', '-1d', 'now'].map((date) => was(date, fighter))).toEqual([
    'at Home.',
    'in hyperspace.',
    'at Away.',
    'at Away.',
  ])
})

test('A9: a craft launched after a secret trip does not show where its carrier went', () => {
  const { play, jump, newShip, shown, ship, home } = newFleet()
  const fighter = newShip('Wren', home)
  play('ships.board', { shipId: ship, ids: [fighter] })
  const { ends, ref } = jump(30, {}, { secret: true })
  play('clock.set', { to: ends.at })
  play('ships.disembark', { id: fighter })
  expect(shown()).toEqual([])
  play('secrets.set', { ref, secret: false })
  expect(shown().map(({ place }) => place)).toEqual(['Away', 'Away'])
})
