import { expect, test } from 'vitest'
import { emulatedTalents, passiveResult, powersLearned, prowessBonus, tierReached } from '../../src/main/rules/force'

test('P1: a passive check’s result and insight bonus', () => {
  expect([-3, 15, 16, 25, 26, 30].map((total) => passiveResult(total).text)).toEqual(
    ['nothing', 'a vision or a clue', 'a vision or a clue, and wider awareness'].flatMap((text) => [text, text]),
  )
  expect([0, 30, 31, 35, 36, 40, 41, 46].map((total) => passiveResult(total).insight)).toEqual([0, 0, 1, 1, 2, 2, 3, 4])
})

test('P2: an emulated sphere brings a talent for each full 5 over 20', () => {
  expect([19, 20, 24, 25, 29, 30].map(emulatedTalents)).toEqual([0, 0, 0, 1, 1, 2])
})

test('P3: prowess gives +1 to +5', () => {
  expect([-2, 15, 16, 25, 26, 30, 31, 35, 36, 60].map(prowessBonus)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5])
})

test('C7: at least one power is learned', () => {
  expect([-1, 0, 1, 3].map(powersLearned)).toEqual([1, 1, 1, 3])
})

test('F8: a check reaches the highest tier that it meets', () => {
  const tiers = [{ dc: 20 }, { dc: 15 }]
  expect([14, 15, 19, 20].map((total) => tierReached(tiers, total)?.dc)).toEqual([undefined, 15, 15, 20])
})
