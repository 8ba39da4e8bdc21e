import { sumBy } from 'es-toolkit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { outlived } from '../../src/main/safekeeping/thinning'

const DAY = 86_400_000
const MB = 2 ** 20

function afterTwoYearsOfDailyBackups(bytes, first = []) {
  let kept = first
  for (let day = 0; day <= 730; day++) {
    kept = [{ takenAt: day * DAY, reason: 'daily', bytes }, ...kept]
    const gone = outlived(kept, day * DAY)
    kept = kept.filter((each) => !gone.includes(each))
  }
  return { kept, ages: kept.map(({ takenAt }) => 730 - takenAt / DAY) }
}

test('two years of daily backups thin out to days, weeks and months', () => {
  const { ages } = afterTwoYearsOfDailyBackups(MB)
  expect(ages.slice(0, 14)).toEqual([...Array(14).keys()])
  for (const [index, age] of ages.slice(1).entries()) expect(age - ages[index]).toBeLessThanOrEqual(age < 84 ? 7 : 37)
  expect(ages.at(-1)).toBeGreaterThan(700)
  expect(ages.length).toBeLessThan(50)
})

test.each([
  [100 * MB, 2048 * MB],
  [1100 * MB, 8800 * MB],
])('backups of %i bytes fill at most %i, and still reach back to the start', (bytes, budget) => {
  const { kept, ages } = afterTwoYearsOfDailyBackups(bytes)
  expect(sumBy(kept, (each) => each.bytes)).toBeLessThanOrEqual(budget)
  expect(ages.slice(0, 5)).toEqual([0, 1, 2, 3, 4])
  expect(ages.at(-1)).toBeGreaterThan(700)
})

test('the only copy of some play is never thinned out', () => {
  const only = [
    { takenAt: -1, reason: 'before it was overwritten', bytes: 1100 * MB },
    { takenAt: -2, reason: 'before restore', bytes: 1100 * MB },
    { takenAt: -3, reason: 'before migration', bytes: 1100 * MB },
    { takenAt: -4, reason: 'end of session', superseded: true, bytes: 1100 * MB },
  ]
  expect(afterTwoYearsOfDailyBackups(1100 * MB, only).kept.slice(-4)).toEqual(only)
})

test('thinning spares the five newest, and everything from the last two days', () => {
  const ages = fc.uniqueArray(fc.integer({ min: 0, max: 400 * DAY }), { maxLength: 60, size: 'max' })
  const spares = (list) => {
    const backups = list
      .toSorted((a, b) => a - b)
      .map((age) => ({ takenAt: 500 * DAY - age, reason: 'daily', bytes: MB }))
    for (const gone of outlived(backups, 500 * DAY)) {
      expect(backups.indexOf(gone)).toBeGreaterThan(4)
      expect(gone.takenAt).toBeLessThanOrEqual(498 * DAY)
    }
  }
  fc.assert(fc.property(ages, spares), { seed: 8 })
})
