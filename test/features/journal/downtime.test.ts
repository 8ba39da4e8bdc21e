import { expect, test } from 'vitest'
import { DAY } from '../../../src/main/rules/time'
import { newParty } from '../../support/campaign'
import { chanceFrom } from '../../support/chance'

function party() {
  const game = newParty()
  game.play('credits.receive', { amount: 10_000 })
  return {
    ...game,
    gain: () => game.play('purses.list', {})[0].balance - 10_000,
    now: () => game.play('clock.now', {}).at,
  }
}

test('T8: three weeks off earn, cost, heal and teach, with no question and in one undo step', () => {
  const { play, send, hit, sheet, gain, now, rows, story, ana, ben } = party()
  hit(ana, 14)
  const start = now()
  const before = rows()
  const pursuits = [
    { id: ana, doing: 'works the docks', earns: 900, training: { kind: 'skill', name: 'use computer' } },
    { id: ben, pays: 200, living: 'averageLiving', training: { kind: 'feat', name: 'Dodge' } },
  ]
  expect(send('downtime.take', { length: '21d', pursuits })).toMatchObject({ status: 'done', value: { left: null } })
  expect(now() - start).toBe(21 * DAY)
  // A month has 35 days.
  expect(gain()).toBe(900 - 200 - 600)
  expect(sheet(ana).hp).toBe(60)
  expect(sheet(ben).feats).toContain('Dodge')
  expect(story()).toEqual(expect.arrayContaining(['Ana earns 900 credits.', 'Ana is now trained in Use Computer.']))
  expect(JSON.stringify(rows(['actors']))).toContain(String.raw`\"printed\":15`)
  play('history.undo', {})
  expect(rows()).toEqual(before)
})

test('T8: an event stops it, the days so far count, and breaking off teaches nothing', () => {
  const { play, send, hit, sheet, gain, ana } = party()
  hit(ana, 14)
  play('events.create', { name: 'Raid', date: '+2d' })
  const pursuits = [{ id: ana, earns: 1000, training: { kind: 'talent', name: 'Block' } }]
  expect(play('downtime.take', { length: '10d', pursuits }).left).toBe('8 d')
  expect([gain(), sheet(ana).hp]).toEqual([200, 58])
  expect(send('downtime.take', { length: '1d' })).toMatchObject({ message: 'Ana is already taking time off.' })
  play('downtime.breakOff', {})
  play('clock.advance', { by: '20d' })
  expect([gain(), sheet(ana).talents]).toEqual([200, []])
})

test('T8, E9, E10: care clears a persistent condition, doubles healing, and is paid for only while needed', () => {
  const { play, hit, sheet, gain, ana, ben } = party()
  hit([ana, ben], 12)
  hit([ana, ben], 12)
  play('harm.debilitate', { targetIds: [ana], cause: 'a broken arm', persistent: true })
  play('downtime.take', { length: '3d', pursuits: [{ id: ana, care: true }, { id: ben }] })
  expect(sheet(ana)).toMatchObject({ hp: 60, step: 0 })
  expect(sheet(ben).hp).toBe(54)
  expect(gain()).toBe(-500 - 2 * 300)
})

test('T8: bad input is refused at its field', () => {
  const { play, send, ana, ship } = party()
  play('characters.edit', { id: ana, feats: ['Dodge'] })
  const take = (pursuit, length = '1w') => send('downtime.take', { length, pursuits: [pursuit] }).field
  expect(take({ id: ana }, 'soon')).toBe('length')
  expect(take({ id: ship })).toBe('pursuits.0.id')
  expect(take({ id: ana, earns: -1 })).toBe('pursuits.0.earns')
  expect(take({ id: ana, training: { kind: 'feat', name: 'dodge' } })).toBe('pursuits.0.training.name')
  expect(send('downtime.resume').message).toBe('Nobody is taking time off.')
})

test('T8: however it is interrupted and taken up again, it pays exactly what was typed', () => {
  const any = chanceFrom('downtime')
  const { play, gain, ana } = party()
  let expected = 0
  for (let round = 0; round < 8; round++) {
    const earns = any.int(500, 5000)
    const pays = any.int(0, 500)
    for (let stops = any.int(0, 3); stops > 0; stops--)
      play('events.create', { name: 'Stop', date: `+${any.int(1, 400)}h` })
    play('downtime.take', { length: '17d', pursuits: [{ id: ana, earns, pays }] })
    while (play('downtime.get', {}).underWay) {
      if (any.chance()) play('downtime.resume', {})
      else play('clock.advance', { by: `${any.int(1, 100)}h` })
    }
    expect(gain()).toBe((expected += earns - pays))
  }
})

test('T8: a droid pays its expenses, but no living costs', () => {
  const { play, gain, ana, ben } = party()
  play('characters.edit', { id: ben, nature: 'droid' })
  const pursuits = [ana, ben].map((id) => ({ id, pays: 10, living: 'averageLiving' }))
  play('downtime.take', { length: '35d', pursuits })
  expect(gain()).toBe(-1020)
})
