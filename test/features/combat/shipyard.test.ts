import { describe, expect, test } from 'vitest'
import { newCampaign } from '../../support/campaign'

function newYard() {
  const game = newCampaign()
  const ship = (size, more = {}) => game.play('ships.create', { name: size, size, ...more }).id
  return { ...game, ship, build: (id) => game.play('shipyard.build', { id }) }
}

describe('corvettes', () => {
  test('V1 each limit is a restriction at its boundary, raised once', () => {
    const { play, send, ship, build } = newYard()
    const id = ship('Corvette')
    const status = (changes) => send('ships.edit', { id, ...changes }).status
    for (const fine of [{ sr: 100 }, { complement: 12 }, { complement: 500 }, { modifications: ['Lifeboats'] }])
      expect(status(fine)).toBe('done')
    for (const over of [{ sr: 101 }, { complement: 11 }, { complement: 501 }, { modifications: ['Combat thrusters'] }])
      expect(status(over)).toBe('question')
    play('ships.edit', { id, sr: 120 })
    expect([build(id).faults.length, status({ armor: 12 })]).toEqual([1, 'done'])
    expect(play('shipyard.price', { id, baseCost: 2000 }).credits).toBe(20_000)
  })

  test('V2 a bay holds two starfighters or one transport, and no bays entered is no limit', () => {
    const { send, ship } = newYard()
    const carrier = ship('Corvette', { hangarBays: 1 })
    const open = ship('Cruiser')
    const docks = (size, shipId = carrier) => send('ships.board', { shipId, ids: [ship(size)] }).status === 'done'
    const tried = ['Corvette', 'Huge', 'Colossal', 'Gargantuan', 'Huge'].map((size) => docks(size))
    expect([...tried, docks('Corvette', open)]).toEqual([false, true, false, true, false, true])
  })

  test('V3 weapons without ×5 are point-defense, and a CR90 is offered the size, while the rules are on', () => {
    const { play, ship, build } = newYard()
    const attacks = [
      { name: 'Heavy', damage: '3d10x5' },
      { name: 'Light', damage: '5d10x2' },
    ]
    const [id, other] = [0, 1].map(() => ship('Frigate', { description: 'CR90 corvette', attacks }))
    expect(build(id)).toMatchObject({ offersReclass: true, freePointDefense: [] })
    play('ships.edit', { id, size: 'Corvette' })
    expect(build(id)).toMatchObject({ offersReclass: false, freePointDefense: ['Light'], canBeSkimmed: false })
    play('campaign.configure', { corvettes: false })
    expect([build(id).freePointDefense, build(other).offersReclass]).toEqual([[], false])
  })
})

describe('ready-made ships and foes', () => {
  test('all can start a fight and be hit with no question, and leave nothing in the lists', () => {
    const { play, send } = newYard()
    const { id } = play('encounters.create', { name: 'All' })
    const presets = play('presets.list', {})
    for (const { key } of presets) play('presets.enlist', { encounterId: id, key, copies: 2 })
    expect(send('encounters.start', { id }).status).toBe('done')
    const actors = play('encounters.get', { id }).order.map(({ actor }) => actor)
    expect(actors.filter(({ secret }) => !secret)).toHaveLength(presets.length * 2)
    expect(send('harm.hit', { targetIds: actors.map(({ id }) => id), amount: 5 }).status).toBe('done')
    expect([play('ships.list', {}).total, play('characters.list', {}).total]).toEqual([0, 0])
  })

  test('V1 the corvette joins the list within its limits', () => {
    const { play, send, build } = newYard()
    expect(build(play('presets.add', { key: 'corvette' }).id)).toMatchObject({ isCorvette: true, faults: [] })
    expect([play('ships.list', {}).total, send('presets.add', { key: 'none' }).field]).toEqual([1, 'key'])
  })
})
