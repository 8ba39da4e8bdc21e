import { expect, test } from 'vitest'
import { difficultyOf, encounterLevel, xpShare } from '../../src/main/rules/challenge'
import { bandAt } from '../../src/main/rules/ranges'
import { traitsOf } from '../../src/main/rules/weapons'

test('X1: four heroes of level 6 get 5 XP each for CL 1, and 100 for CL 2', () => {
  expect([xpShare([1], 4, 6), xpShare([2], 4, 6), xpShare([1, 2], 4, 6)]).toEqual([5, 100, 105])
})

test('X1: a complication adds a level, and an unearned advantage halves', () => {
  expect(xpShare([1], 4, 6, { complication: true })).toBe(100)
  expect(xpShare([5], 3, 6, { halved: true })).toBe(166)
})

test('X2: CL 8 and five of CL 5 make 11, which is fair, difficult and deadly at levels 10, 9 and 7', () => {
  expect(encounterLevel([8, 5, 5, 5, 5, 5], 4)).toBe(11)
  expect([13, 12, 10, 9, 8, 7].map((level) => difficultyOf(11, level)).join()).toBe(
    'easy,fair,fair,difficult,difficult,deadly',
  )
})

test('X2: two of CL 15 are 17 for four heroes, 16 for five and 18 for three; one alone is 15', () => {
  expect([4, 5, 3].map((heroes) => encounterLevel([15, 15], heroes))).toEqual([17, 16, 18])
  expect(encounterLevel([15], 4)).toBe(15)
})

test('O1, O2: a band ends on its last square', () => {
  expect([30, 31, 300, 301].map((squares) => bandAt('rifle', squares))).toEqual(['pointBlank', 'short', 'long', null])
  expect([1, 2, 5, 11].map((squares) => bandAt('laser', squares, 'starship'))).toEqual([
    'pointBlank',
    'short',
    'medium',
    null,
  ])
  expect([150, 1500, 1501].map((squares) => bandAt('laser', squares))).toEqual(['pointBlank', 'long', null])
})

const weapon = (name, more = {}) => ({ name, kind: 'ranged', damage: '3d8', type: 'normal', ...more }) as never

test.each([
  ['Blaster pistol', { range: 'pistol', stun: '3d8', light: true, autofire: 'no', area: null }],
  ['Heavy blaster pistol', { range: 'pistol', light: false }],
  ['Blaster carbine with Rapid Shot', { range: 'rifle', autofire: 'able', includes: ['Rapid Shot'], area: null }],
  ['Blaster rifle with autofire', { area: { shape: 'autofire', squares: 2 }, includes: ['Autofire'] }],
  ['Light repeating blaster', { range: 'rifle', autofire: 'only', stun: null }],
  ['Frag grenade', { range: 'thrown', area: { shape: 'burst', squares: 2 } }],
  ['Grenade launcher', { range: 'heavy' }],
  ['Explosive charge', { includes: [] }],
])('G1, O1: what the name of a %s suggests', (name, traits) => {
  expect(traitsOf(weapon(name), false)).toMatchObject(traits)
})

test('the sheet overrules a guess, even with “none”', () => {
  const said = { range: 'heavy', area: null, stun: null, includes: [] }
  expect(traitsOf(weapon('Blaster grenade with Deadeye', said), false)).toMatchObject(said)
})
