import fc from 'fast-check'
import { expect, test } from 'vitest'
import { alongLanes } from '../../src/main/rules/lanes'
import { legOdds, tripOdds } from '../../src/main/rules/odds'

const HAZARDS = [0, 0, 0, 2, 4, 6, 8, 10, 15, 20, 25, 30]
const faces = (sides) => Array.from({ length: sides }, (_, index) => index + 1)
const OUTCOMES = ['accident', 'late', 'standard', 'early']

/** The outcome of every way that the dice can fall, straight from the rules' text. */
function everyFall({ dc, hazardDie, modifier, helpers }) {
  const aids = helpers.reduce(
    (totals, helper) =>
      totals.flatMap((total) => faces(20).map((face) => total + (face + helper.modifier >= 10 ? helper.bonus : 0))),
    [0],
  )
  return aids.flatMap((aid) =>
    faces(hazardDie).flatMap((hazard) =>
      faces(20).map((face) => {
        const margin = face + modifier + aid - dc - HAZARDS[hazard - 1]
        return margin <= -5 ? 'accident' : margin < 0 ? 'late' : margin < 5 ? 'standard' : 'early'
      }),
    ),
  )
}

function expectShares(odds, falls) {
  for (const outcome of OUTCOMES)
    expect(odds[outcome]).toBeCloseTo(falls.filter((each) => each === outcome).length / falls.length, 12)
}

const attempt = (mostHelpers) =>
  fc.record({
    dc: fc.integer({ min: 6, max: 50 }),
    hazardDie: fc.constantFrom(4, 6, 8, 10, 12),
    modifier: fc.integer({ min: -10, max: 35 }),
    helpers: fc.array(fc.record({ modifier: fc.integer({ min: -12, max: 12 }), bonus: fc.constantFrom(2, 5) }), {
      maxLength: mostHelpers,
    }),
  })

test('A5 A7 of 160 outcomes at DC 24 and +12, 86 are accidents, 31 late, 29 standard and 14 early', () => {
  const odds = legOdds({ dc: 24, hazardDie: 8, modifier: 12, helpers: [] })
  expect(OUTCOMES.map((outcome) => Math.round(odds[outcome] * 160))).toEqual([86, 31, 29, 14])
})

test('A7 the odds of a leg agree with plain enumeration, aid included', () => {
  fc.assert(
    fc.property(attempt(2), (each) => expectShares(legOdds(each), everyFall(each))),
    { seed: 1, numRuns: 25 },
  )
})

test('A7 the odds of a trip agree with plain enumeration of both legs', () => {
  const worst = (a, b) => ['accident', 'late', 'early', 'standard'].find((outcome) => outcome === a || outcome === b)
  const agrees = (first, second) => {
    const seconds = everyFall(second)
    expectShares(
      tripOdds([legOdds(first), legOdds(second)]),
      everyFall(first).flatMap((a) => seconds.map((b) => worst(a, b))),
    )
  }
  fc.assert(fc.property(attempt(0), attempt(0), agrees), { seed: 2, numRuns: 25 })
})

test('A2 a way along the lanes stops only where it joins, changes or leaves one', () => {
  const [a, b, c, d, e, off, far] = [
    [0, 0],
    [4, 0],
    [8, 0],
    [8, 4],
    [8, 8],
    [9, 8],
    [20, 20],
  ].map(([x, y], id) => ({ id, x, y }))
  const lanes = [
    [a, b, c],
    [c, d, e],
  ]
  expect(alongLanes(lanes, a, c)).toEqual([c])
  expect(alongLanes(lanes, a, off)).toEqual([c, e, off])
  expect(alongLanes(lanes, off, b)).toEqual([e, c, b])
  expect(alongLanes([...lanes, [far, { id: 9, x: 21, y: 20 }]], a, far)).toBeUndefined()
})
