// What the rules forbid outright is not overruled on behalf of a script.
import { expect, test } from 'vitest'
import { newParty } from '../support/campaign'

/** The key of the question at which the command line stops. */
const stopsAt = ({ send }, name, input, answers = {}) => send(name, input, { unattended: true, answers }).question?.key

test('B1: the unconscious take no second wind', () => {
  const game = newParty()
  const { ana } = game
  game.play('harm.hit', { targetIds: [ana], amount: 60 }, { B3: 'yes', C11: 'waive' })
  expect(stopsAt(game, 'harm.secondWind', { id: ana })).toBe(`B1:anyway:${ana}`)
})

test('C11: anger is not free at the Dark Side limit', () => {
  const game = newParty()
  const { ana, ben } = game
  game.play('points.adjust', { id: ben, pool: 'darkSide', by: 14 }, { B7: 'no' })
  const answers = { [`C11:${ben}:${ana}`]: 'anger' }
  expect(stopsAt(game, 'harm.hit', { targetIds: [ana], amount: 20 }, answers)).toBe(`C11:anyway:${ben}`)
})

test('C15: a hollow feat is not retrained into one already known', () => {
  const game = newParty()
  const { play, ana, bond } = game
  play('chains.letGo', { bondId: bond })
  play('characters.edit', { id: ana, feats: ['Dodge'] })
  const [{ id }] = play('chains.get', { id: bond }).sides[0].debts
  expect(stopsAt(game, 'chains.retrain', { id, feat: 'Dodge' })).toBe(`C15:anyway:${ana}`)
})

test('P1: no vision comes to someone who is not Force-sensitive', () => {
  const game = newParty()
  const { id } = game.play('characters.create', { name: 'Cal', abilities: { wis: 10 } })
  expect(stopsAt(game, 'forceUse.passive', { ids: [id] })).toBe(`P1:anyway:sensitive:${id}`)
})

test('A9: nobody leaves a ship in hyperspace', () => {
  const game = newParty()
  const { play, ana, ship } = game
  play('ships.board', { shipId: ship, ids: [ana] })
  game.jump(99)
  expect(stopsAt(game, 'ships.disembark', { id: ana })).toBe(`A9:anyway:leave:${ana}`)
})
