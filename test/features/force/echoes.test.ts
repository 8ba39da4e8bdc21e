import { expect, test } from 'vitest'
import { DAY } from '../../../src/main/rules/time'
import { newSplit } from '../../support/split'

/** Ana is two days ahead of Ben. */
function twoDaysApart() {
  const game = newSplit()
  game.play('clock.advance', { by: '2d' })
  return { ...game, lastLine: () => game.play('log.list', { limit: 1, topics: ['force'] })[0] }
}

test('T6: a partner who is behind feels the pain when their clock gets there, and players learn of it then', () => {
  const { play, hit, sheet, ana, ben, ashore, agenda, told, start, lastLine } = twoDaysApart()
  hit(ana, 20)
  play('groups.play', { id: ashore })
  expect(agenda()).toEqual(['Ben will feel Ana’s pain in 2 d'])
  play('clock.advance', { by: 2 * DAY - 1 })
  expect(sheet(ben).step).toBe(0)
  expect(told().join()).not.toMatch(/pain|20/)
  play('clock.advance', { by: '1h' }, { 'T4:rest': 'no' })
  expect([sheet(ben).step, lastLine().when.at]).toEqual([1, start + 2 * DAY])
  expect(told().join()).toContain('Ben feels Ana’s pain')
})

test('T6: it is measured against the partner as they are then', () => {
  const { play, hit, story, ana, ben, ashore } = twoDaysApart()
  hit(ana, 20)
  play('groups.play', { id: ashore })
  play('characters.edit', { id: ben, threshold: 21 })
  play('clock.advance', { by: '3d' })
  expect(story().join()).toContain('Ben is not moved by Ana’s pain. 20 damage against threshold 21.')
})

test('T6: the nights before the pain heal the wounds of before, and not the pain', () => {
  const { play, hit, sheet, ana, ben } = twoDaysApart()
  hit(ana, 20)
  hit(ben, 10)
  play('harm.setStep', { id: ben, step: 2 })
  play('groups.rejoin', {}, { 'T4:rest': 'yes' })
  expect(sheet(ben)).toMatchObject({ hp: 60, step: 1 })
})

test('T6: for a partner who is ahead, the GM says whether it lands now or has passed', () => {
  const { play, send, hit, sheet, ana, ben, ashore, start, lastLine } = twoDaysApart()
  play('groups.play', { id: ashore })
  expect(send('harm.hit', { targetIds: [ben], amount: 20 }).question.title).toBe('Ana is 2 d ahead of Ben’s pain')
  hit(ben, 20, { T6: 'passed' })
  expect([sheet(ana).step, lastLine().when.at]).toEqual([0, start])
  play('history.undo', {})
  hit(ben, 20, { T6: 'now' })
  expect([sheet(ana).step, lastLine().when.at]).toEqual([1, start + 2 * DAY])
})

test('T6: partners whose groups are level feel it at once', () => {
  const { hit, sheet, ana, ben } = newSplit()
  hit(ana, 20)
  expect(sheet(ben).step).toBe(1)
})

test('T6: a death waits for a partner who is behind', () => {
  const { play, sheet, ana, ben, ashore, agenda, story } = twoDaysApart()
  const killerId = play('characters.create', { name: 'Karn', party: false }).id
  play('harm.slay', { id: ana, killerId })
  play('groups.play', { id: ashore })
  expect([agenda(), sheet(ben).points.darkSide]).toEqual([['Ben will feel Ana’s death in 2 d'], 0])
  play('clock.advance', { by: '2d' })
  expect(sheet(ben).points.darkSide).toBe(1)
  expect(story().join()).toMatch(/Ben feels Ana die.*Karn/)
})

test('T6: a death lands now on a partner who is ahead', () => {
  const { play, sheet, ana, ben, ashore, start, lastLine } = twoDaysApart()
  play('groups.play', { id: ashore })
  play('harm.slay', { id: ben })
  expect([sheet(ana).points.darkSide, lastLine().when.at]).toEqual([1, start + 2 * DAY])
})

test('T6: nothing is felt by one who has died on the way', () => {
  const { play, hit, story, ana, ben, ashore } = twoDaysApart()
  hit(ana, 20)
  play('groups.play', { id: ashore })
  play('harm.slay', { id: ben })
  play('clock.advance', { by: '3d' })
  expect(story().join()).not.toContain('Ana’s pain')
})
