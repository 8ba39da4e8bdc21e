import { expect, test } from 'vitest'
import {
  baysTaken,
  isKnownCorvette,
  SYSTEM_KINDS,
  systemDefenseLines,
  systemHp,
} from '../../src/main/rules/capitalShips'
import {
  collisionDamage,
  destructionOf,
  occupantDamage,
  ramDamage,
  speedMultiplier,
} from '../../src/main/rules/collisions'
import { wound } from '../../src/main/rules/harm'
import { angledShields, batteryDice, shieldsRestored } from '../../src/main/rules/stations'
import { work } from '../../src/main/rules/working'

test('S3: shields are restored by the check, or angled', () => {
  expect([19, 20, 24, 25, 30].map((total) => shieldsRestored(total, true))).toEqual([0, 5, 5, 10, 15])
  expect([19, 20, 30].map((total) => shieldsRestored(total, false))).toEqual([0, 5, 5])
  expect([angledShields(15, true), angledShields(15, false)]).toEqual([30, 7])
})

test('B10: a battery adds a die for each 3 over Reflex, at most one a helper', () => {
  expect([-4, 2, 3, 5, 6, 9].map((over) => batteryDice(over, 2))).toEqual([0, 0, 1, 1, 2, 2])
})

test('V2, V3: what fits a hangar bay, and what is a corvette', () => {
  expect(['Huge', 'Gargantuan', 'Colossal', 'Corvette'].map(baysTaken)).toEqual([0.5, 0.5, 1, null])
  expect(['CR90 corvette', 'cr-90', 'Gozanti cruiser', 'CR900'].map(isKnownCorvette)).toEqual([true, true, true, false])
})

test('U4: a system’s defense, by its size', () => {
  const defense = (size, sparing = false) => work(systemDefenseLines(16, size, sparing)).total
  expect(['Frigate', 'Colossal', 'Gargantuan', 'Huge', 'Large', 'Medium'].map((size) => defense(size))).toEqual([
    26, 26, 31, 34, 35, 36,
  ])
  expect(defense('Huge', true)).toBe(39)
})

test('U5, U6, U7, U8, U9: the systems’ hit points', () => {
  expect(SYSTEM_KINDS.map((kind) => systemHp(kind, 2100))).toEqual([100, 1050, 21, 315, 840])
  expect([499, 500, 505].map((hp) => systemHp('bridge', hp))).toEqual([99, 100, 100])
  expect([99, 19_999, 30_000].map((hp) => systemHp('reactor', hp))).toEqual([1, 199, 200])
})

test('K3: damage by size and heading', () => {
  const sizes = ['Medium', 'Large', 'Huge', 'Gargantuan', 'Colossal', 'Corvette', 'Frigate', 'Cruiser', 'Station']
  expect(sizes.map((size) => destructionOf(size).dice)).toEqual([2, 2, 2, 4, 6, 6, 8, 10, 12])
  expect(sizes.map((size) => destructionOf(size).times)).toEqual([1, 1, 2, 2, 2, 5, 5, 5, 5])
  expect(
    ['headOn', 'across', 'sameWay'].map((heading) => collisionDamage({ rolled: 20, size: 'Huge', heading })),
  ).toEqual([80, 40, 20])
})

test('K6: ramming speed', () => {
  expect([0, 3, 4, 8, 9, 12, 13, 16, 17].map((moved) => speedMultiplier(moved, 4))).toEqual([
    1, 1, 1.5, 1.5, 1.75, 1.75, 2, 2, 2.5,
  ])
})

const ram = (strike, more = {}) =>
  ramDamage({
    rolled: 22 + 16,
    size: 'Gargantuan',
    heading: 'across',
    moved: 10,
    speed: 4,
    rammersMaxHp: 120,
    target: { size: 'Frigate', hp: 1000 },
    strike,
    ...more,
  })

test('K3, K5, K6, K7: a Gargantuan fighter strikes a frigate', () => {
  expect(ram('full')).toEqual({ rammer: 133, target: 266 })
  const frigate = { hp: 1000, step: 0, threshold: 200, sr: 85, dr: 20, machine: true }
  expect(wound(frigate, { amount: ram('full').target, type: 'normal' })).toMatchObject({ hpLost: 161, srLost: 5 })
  expect([occupantDamage(38, false), occupantDamage(38, true)]).toEqual([19, 9])
})

test('K5: glancing and kamikaze strikes', () => {
  expect(ram('glancing')).toEqual({ rammer: 66, target: 133 })
  expect(ram('kamikaze')).toEqual({ rammer: null, target: 266 })
  expect(ram('kamikaze', { rammersMaxHp: 300 }).target).toBe(300)
  expect(['Huge', 'Gargantuan'].map((size) => ram('kamikaze', { target: { size, hp: 61 } }).rammer)).toEqual([30, null])
})

test('K3, K5: damage is rounded once, at the end', () => {
  expect(ram('full', { rolled: 11, size: 'Large', heading: 'sameWay', moved: 4 })).toEqual({ rammer: 8, target: 16 })
  expect(ram('full', { rolled: 11, size: 'Large', heading: 'sameWay', moved: 1 })).toEqual({ rammer: 5, target: 11 })
})
