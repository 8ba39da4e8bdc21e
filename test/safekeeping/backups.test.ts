import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { backupsFolder, backupsIn, newestGoodBackup } from '../../src/main/safekeeping/backups'
import { outlived } from '../../src/main/safekeeping/thinning'
import { scratchFolder } from '../support/campaign'
import { guardedParty, stateAt } from '../support/guard'

const DAY = 86_400_000

test('the end of a session is backed up, with its game date, in both folders', async () => {
  const second = scratchFolder()
  const { guard, call, state, path } = guardedParty(second)
  await call('sessions.end')
  await guard.settled()
  for (const backups of [guard.backups, backupsIn(backupsFolder(path, second))]) {
    expect(backups).toMatchObject([{ reason: 'end of session', gameDate: 'Selona 1, 2 ABY 12:00' }])
    expect(stateAt(backups[0].path)).toEqual(state())
  }
})

test('a second folder that is unplugged is reported, and is not made again', async () => {
  const second = join(scratchFolder(), 'unplugged')
  const { guard, warnings } = guardedParty(second)
  await guard.backUp('by hand')
  expect([guard.backups.length, existsSync(second)]).toEqual([1, false])
  expect(warnings).toEqual([expect.stringContaining('could not be copied')])
})

test('a day of use makes one daily backup', async () => {
  const { guard } = guardedParty()
  for (let pause = 0; pause < 3; pause++) {
    guard.whileIdle()
    await guard.settled()
  }
  expect(guard.backups.map(({ reason }) => reason)).toEqual(['daily'])
})

test('an import is backed up first', async () => {
  const { guard, call, state } = guardedParty()
  const sheet = join(scratchFolder(), 'ships.csv')
  writeFileSync(sheet, 'Name,Hyperdrive,Navicomputer\nMoth,2,yes\n')
  const before = state()
  await call('import.tables', { paths: [sheet] })
  expect(state()).not.toEqual(before)
  expect(guard.backups).toMatchObject([{ reason: 'before import' }])
  expect(stateAt(guard.backups[0].path)).toEqual(before)
})

test('commands go on during a backup, which is still of one moment', async () => {
  const { guard, state, hit, ana } = guardedParty()
  const moments = [state()]
  let finished = false
  void guard.backUp('by hand').finally(() => (finished = true))
  for (let turn = 0; turn < 20 && !finished; turn++) {
    hit(ana, 2)
    moments.push(state())
    await new Promise(setImmediate)
  }
  await guard.settled()
  expect(moments.length).toBeGreaterThan(2)
  expect(moments).toContainEqual(stateAt(guard.backups[0].path))
})

test('restoring keeps the present state, so that it can be reversed', async () => {
  const { guard, state, hit, ana } = guardedParty()
  const earlier = state()
  await guard.backUp('by hand')
  hit(ana, 10)
  const later = state()
  await guard.restore(guard.backups[0].path)
  expect(state()).toEqual(earlier)
  expect(guard.backups[0].reason).toBe('before restore')
  await guard.restore(guard.backups[0].path)
  expect(state()).toEqual(later)
})

test('a backup that has gone bad is neither restored nor offered', async () => {
  const { guard, state, hit, ana, path } = guardedParty()
  await guard.backUp('by hand')
  hit(ana, 10)
  await guard.backUp('by hand')
  const [bad, good] = guard.backups
  const before = state()
  writeFileSync(bad.path, 'Not a campaign. '.repeat(99))
  await expect(guard.restore(bad.path)).rejects.toThrow(/That backup is not a Starlane campaign/)
  expect(state()).toEqual(before)
  expect(await newestGoodBackup([backupsFolder(path)])).toEqual(good)
  expect(readdirSync(join(path, '..')).filter((name) => name.includes('restoring'))).toEqual([])
})

test('two years of daily backups thin out to days, weeks and months', () => {
  let kept = []
  for (let day = 0; day <= 730; day++) {
    kept = [{ takenAt: day * DAY }, ...kept]
    const gone = outlived(kept, day * DAY)
    kept = kept.filter((each) => !gone.includes(each))
  }
  const ages = kept.map(({ takenAt }) => 730 - takenAt / DAY)
  expect(ages.slice(0, 14)).toEqual([...Array(14).keys()])
  for (const [index, age] of ages.slice(1).entries()) expect(age - ages[index]).toBeLessThanOrEqual(age < 84 ? 7 : 37)
  expect(ages.at(-1)).toBeGreaterThan(700)
  expect(ages.length).toBeLessThan(50)
})

test('thinning spares the five newest, and everything from the last two days', () => {
  const ages = fc.uniqueArray(fc.integer({ min: 0, max: 400 * DAY }), { maxLength: 60, size: 'max' })
  const spares = (list) => {
    const backups = list.toSorted((a, b) => a - b).map((age) => ({ takenAt: 500 * DAY - age }))
    for (const gone of outlived(backups, 500 * DAY)) {
      expect(backups.indexOf(gone)).toBeGreaterThan(4)
      expect(gone.takenAt).toBeLessThanOrEqual(498 * DAY)
    }
  }
  fc.assert(fc.property(ages, spares), { seed: 8 })
})
