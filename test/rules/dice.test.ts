import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readFaces, readNotation } from '../../src/main/rules/dice'
import { Refusal } from '../../src/main/rules/refusal'

test.each([
  ['(6d10+20)x5', [5, 5, 5, 5, 5, 5], 250],
  ['1d10×1d10', [7, 3], 21],
  ['1d20+-5', [12], 7],
  ['2D6', [1, 6], 7],
  ['d%', [0], 100],
  ['3d6k1', [2, 5, 3], 5],
  ['2+3*4', [], 14],
])('dice: %s showing %j is %i', (typed, faces, total) => {
  const notation = readNotation(typed)
  expect(notation.total(readFaces(notation, faces))).toBe(total)
})

test.each(['', '2d', 'd0', '0d6', '2d6+', '(2d6', '2d6)', '2d6 3', '2d6k3', '201d6', 'd1001', '(d1000-d1000)x9999'])(
  'dice: “%s” is refused',
  (typed) => expect(() => readNotation(typed)).toThrow(Refusal),
)

test.each([
  ['2d6+1', [3, 13]],
  ['1d6-1d6', [-5, 5]],
  ['(d4-2)x(d4-3)', [-4, 2]],
])('dice: %s runs over %j', (typed, range) => expect(readNotation(typed).range).toEqual(range))

test('dice: any text is refused, or rolls within its range', () => {
  const sound = (text, pick) => {
    try {
      const { sides, total, range } = readNotation(text)
      const rolled = total(sides.map((size, index) => ((pick * (index + 1)) % size) + 1))
      return Number.isInteger(rolled) && rolled >= range[0] && rolled <= range[1]
    } catch (error) {
      return error instanceof Refusal
    }
  }
  const text = fc.string({ unit: fc.constantFrom(...'019dk%+-x() ', 'd6', '-2d8') })
  fc.assert(fc.property(fc.oneof(text, fc.string()), fc.nat(), sound), { seed: 1, numRuns: 5000 })
})
