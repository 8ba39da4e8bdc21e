import { countBy, range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { accidentOn, hazardLine, plotLines, resultOf, tripSeconds } from '../../src/main/rules/astrogation'
import { dailyForcePoints, forcePointDice } from '../../src/main/rules/forcePoints'
import { penaltyAt, wound } from '../../src/main/rules/harm'
import { bandAt, covers } from '../../src/main/rules/navData'
import { chartHours, regionsTravelled } from '../../src/main/rules/regions'
import { DAY, HOUR } from '../../src/main/rules/time'
import { work } from '../../src/main/rules/working'

const plot = { band: bandAt(8 * DAY), regions: ['Outer Rim'], navicomputer: true, rounds: 8 }
const dcOf = (changes = {}) => work(plotLines({ ...plot, ...changes })).total

test.each([
  [-1, 30, 12],
  [0, 10, 4],
  [DAY - 1, 10, 4],
  [DAY, 15, 6],
  [8 * DAY - 1, 15, 6],
  [8 * DAY, 20, 8],
  [31 * DAY - 1, 20, 8],
  [31 * DAY, 25, 10],
  [undefined, 30, 12],
])('A1: data aged %s s is DC %i, d%i', (age, dc, hazardDie) => expect(bandAt(age)).toMatchObject({ dc, hazardDie }))

test.each([
  [{ scope: 'route', systemIds: [2, 1] }, true],
  [{ scope: 'lane', systemIds: [1, 3] }, false],
  [{ scope: 'regions', regions: ['Mid Rim'] }, false],
  [{ scope: 'regions', regions: ['Mid Rim', 'Outer Rim'] }, true],
])('A2: %j covers the jump: %s', (coverage, is) =>
  expect(covers(coverage, { fromId: 1, toId: 2, regions: ['Mid Rim', 'Outer Rim'] })).toBe(is),
)

test.each([
  ['A1-A6: the worked example, before the hazard', {}, 24],
  ['A3: the Colonies lie between', { regions: regionsTravelled(['Core Worlds', 'Mid Rim']) }, 24],
  ['A3: only the highest', { regions: regionsTravelled(['Deep Core', 'Wild Space']) }, 32],
  ['A4: only the better aid', { astromech: true }, 24],
  ['A4: aids that stack', { astromech: true, aidsStack: true }, 22],
  ['A6: jury-rigged, in two rounds', { juryRigged: true, rounds: 2 }, 41],
  ['A6: the computer alone', { rounds: null }, 20],
])('%s', (_, changes, dc) => expect(dcOf(changes)).toBe(dc))

test('A5 A7: the hazard die, and the odds of the worked example', () => {
  expect(range(1, 13).map((face) => hazardLine(face, 12).value)).toEqual([0, 0, 0, 2, 4, 6, 8, 10, 15, 20, 25, 30])
  const margins = range(1, 9).flatMap((hazard) =>
    range(1, 21).map((face) => face + 12 - dcOf() - hazardLine(hazard, 8).value),
  )
  expect(countBy(margins, (margin) => resultOf(margin).outcome)).toEqual({
    accident: 86,
    late: 31,
    standard: 29,
    early: 14,
  })
})

test.each([
  [-9, -5, 'accident', 0],
  [-4, -1, 'late', 1],
  [0, 4, 'standard', 0],
  [5, 9, 'early', 1],
  [10, 14, 'early', 2],
  [15, 19, 'early', 3],
  [20, 99, 'early', 4],
])('A7: margins %i to %i are %s', (low, high, outcome, dice) =>
  expect([low, high].map(resultOf)).toMatchObject([
    { outcome, dice },
    { outcome, dice },
  ]),
)

test.each([
  [48, 2, 'late', 3, 102],
  [48, 2, 'early', 9, 91.5],
  [6, 0.5, 'early', 24, 1],
])('A7: chart %i h at rating %d, %s by %i, takes %d h', (chart, rating, outcome, rolled, hours) =>
  expect(tripSeconds(chart * rating * HOUR, rating, outcome, rolled)).toBe(hours * HOUR),
)

test.each([
  [1, 30, 'fails'],
  [31, 50, 'offCourse'],
  [51, 65, 'fluctuation'],
  [66, 80, 'dropOut'],
  [81, 90, 'driveDamage'],
  [91, 95, 'collision'],
  [96, 100, 'whim'],
])('A8: %i to %i is %s', (low, high, key) => expect([low, high].map(accidentOn)).toEqual([key, key]))

test('A10: the chart is not symmetric', () =>
  expect([chartHours('Deep Core', 'Core Worlds'), chartHours('Core Worlds', 'Deep Core')]).toEqual([18, 24]))

test('B1: the track', () => expect(range(5).map(penaltyAt)).toEqual([0, -1, -2, -5, -10]))

test.each([
  ['B2: under the threshold', {}, 14, 'normal', { hp: 46, step: 0 }],
  ['B2: at the threshold', {}, 15, 'normal', { hp: 45, step: 1 }],
  ['B2: at SR', { sr: 15, dr: 10 }, 15, 'normal', { hp: 60, srLost: 0 }],
  ['B2: above SR', { sr: 15, dr: 10 }, 40, 'normal', { hp: 45, srLost: 5 }],
  ['B3: 0 HP under the threshold', { hp: 5 }, 14, 'normal', { step: 5, fatal: false }],
  ['B3: 0 HP at the threshold', { hp: 5 }, 15, 'normal', { step: 5, fatal: true }],
  ['B4: stun', {}, 15, 'stun', { hp: 53, step: 2 }],
  ['B4: stun on a droid', { machine: true }, 15, 'stun', { hp: 60, step: 0 }],
  ['B4: ion on a droid', { machine: true }, 15, 'ion', { hp: 53, step: 2 }],
])('%s', (_, target, amount, type, result) =>
  expect(wound({ hp: 60, step: 0, threshold: 15, sr: 0, dr: 0, ...target }, { amount, type })).toMatchObject(result),
)

test('B7 F1: Force Points by level', () => {
  expect([5, 6, 10, 11, 15, 16].map((level) => dailyForcePoints(level, false))).toEqual([1, 2, 2, 3, 3, 4])
  expect(dailyForcePoints(11, true)).toBe(4)
  expect([7, 8, 14, 15].map((level) => forcePointDice(level))).toEqual(['1d6', '2d6k1', '2d6k1', '3d6k1'])
})

test('a penalty does not cancel the best bonus of its type', () =>
  expect(work([1, 3, -5].map((value) => ({ source: 'Vision', type: 'insight', value }))).total).toBe(-2))
