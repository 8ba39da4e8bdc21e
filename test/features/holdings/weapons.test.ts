import { expect, test } from 'vitest'
import { gearGame } from './gearGame'

function range() {
  const game = gearGame()
  const { play, ana } = game
  play('characters.edit', { id: ana, baseAttack: 5, abilities: { str: 10, dex: 14 } })
  const dummy = { name: 'Dummy', party: false, secret: false, maxHp: 900, threshold: 900, reflex: 10 }
  const targetId = play('characters.create', dummy).id
  const shot = (weapon) => ({ attackerId: ana, targetIds: [targetId], weapon })
  return { ...game, shot, attack: (weapon, answers = {}) => play('attacks.make', shot(weapon), answers) }
}

test('E16 a grenade thrown is one fewer, and the last takes its attack with it', () => {
  const { add, attack, held, sheet, play, ana, ANA } = range()
  add(ANA, 'Frag grenade', { count: 2, damage: '4d6', inHand: true })
  add(ANA, 'Blaster pistol', { damage: '3d6', inHand: true })
  attack('Blaster pistol')
  attack('Frag grenade')
  expect(held(ANA)).toEqual(['1 Blaster pistol', '1 Frag grenade'])
  attack('Frag grenade')
  expect([held(ANA), sheet(ana).attacks.length]).toEqual([['1 Blaster pistol'], 1])
  play('history.undo', {})
  expect([held(ANA).length, sheet(ana).attacks.length]).toEqual([2, 2])
})

test('E16 printed grenades run out only if the possessions count them, and then throwing one asks', () => {
  const { attack, held, play, send, shot, ana, ANA } = range()
  play('characters.edit', { id: ana, attacks: [{ name: 'Frag grenade', bonus: 7, damage: '4d6' }] })
  attack('Frag grenade')
  expect(held(ANA)).toEqual([])
  play('characters.edit', { id: ana, possessions: 'comlink, 2 frag grenades' })
  attack('Frag grenade')
  expect(held(ANA)).toEqual(['1 Frag grenade'])
  attack('Frag grenade')
  expect(send('attacks.make', shot('Frag grenade'))).toMatchObject({
    question: { title: 'Ana has no Frag grenade left.', skippable: true },
  })
})

test('E16 an attack with a secret weapon is hidden until the item is revealed', () => {
  const { add, attack, play, playersLog, ANA } = range()
  const id = add(ANA, 'Disruptor', { damage: '3d6', inHand: true, secret: true })
  attack('Disruptor')
  const naming = () => playersLog().filter((line) => line.includes('Disruptor') && line.includes('Dummy'))
  expect(playersLog().join()).not.toContain('Disruptor')
  play('secrets.set', { ref: `item:${id}`, secret: false })
  expect(naming()).not.toEqual([])
})
