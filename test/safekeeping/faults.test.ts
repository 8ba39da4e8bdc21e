import * as fs from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { openCampaign } from '../../src/main/campaign'
import { backUpBeforeMigrating, backupsFolder, backupsIn } from '../../src/main/safekeeping/backups'
import { MIGRATIONS } from '../../src/main/store/migrate'
import { openDatabase } from '../../src/main/store/open'
import { newCampaign, scratchFolder } from '../support/campaign'
import { guardedParty, stateAt } from '../support/guard'

function anotherCampaign() {
  const { campaign, path } = newCampaign({ date: '1 Selona 9 ABY' })
  campaign.file.close()
  return path
}

test('a campaign that is open cannot be opened again', () => {
  const { path, hit, ana, sheet } = guardedParty()
  expect(() => openCampaign(path)).toThrow(/already open/)
  hit(ana, 4)
  expect(sheet(ana).hp).toBe(56)
})

test('a command that does not fit is refused whole, and goes through once there is room', async () => {
  const { guard, state, campaign, call } = guardedParty()
  const { sqlite } = campaign.file
  const note = { title: 'Long', body: 'The long watch. '.repeat(9000) }
  const before = state()
  sqlite.pragma(`max_page_count = ${sqlite.pragma('page_count', { simple: true })}`)
  expect(await guard.call('notes.create', note)).toMatchObject({
    status: 'refused',
    message: expect.stringContaining('The disk is full'),
  })
  expect(state()).toEqual(before)
  sqlite.pragma('max_page_count = 1000000')
  expect(await call('notes.get', { id: (await call('notes.create', note)).id })).toMatchObject({ title: 'Long' })
})

test.each([
  ['moved', (path) => fs.renameSync(path, join(scratchFolder(), 'moved.starlane')), /test\.starlane$/],
  ['deleted', (path) => fs.rmSync(path), /test\.starlane$/],
  ['deleted with its folder', (path) => fs.rmSync(join(path, '..'), { recursive: true }), /test\.starlane$/],
  ['replaced', (path) => fs.renameSync(anotherCampaign(), path), /test \(rescued\)\.starlane$/],
])('a file that is %s while open is rescued, and play goes on', async (_, interfere, goesOnIn) => {
  const { guard, path, state, hit, ana, call, warnings } = guardedParty()
  hit(ana, 4)
  const before = state()
  interfere(path)
  await call('clock.now')
  expect(warnings).toEqual([expect.stringContaining('Nothing is lost')])
  expect(guard.path).toMatch(goesOnIn)
  expect(state()).toEqual(before)
  await call('history.undo')
  const after = state()
  guard.close()
  expect(stateAt(guard.path)).toEqual(after)
  expect(after).not.toEqual(before)
})

test.each([
  ['another campaign', (path) => fs.copyFileSync(anotherCampaign(), path), /reloaded/],
  ['text', (path) => fs.writeFileSync(path, 'Notes. '.repeat(99)), /not a Starlane campaign/],
])('a file that is written over with %s while open is rebuilt among the backups', async (_, overwrite, message) => {
  const { guard, path, state, hit, jump, play, ana } = guardedParty()
  guard.whileIdle()
  await guard.settled()
  hit(ana, 4)
  jump(40)
  hit(ana, 6)
  play('history.undo', {})
  play('log.note', { text: 'Quillion sighted' })
  const before = state()
  overwrite(path)
  const theirs = fs.readFileSync(path)
  expect(await guard.call('clock.advance', { by: '1h' })).toMatchObject({ message: expect.stringMatching(message) })
  guard.close()
  expect(fs.readFileSync(path).equals(theirs)).toBe(true)
  expect(guard.backups[0].reason).toBe('before it was overwritten')
  expect(stateAt(guard.backups[0].path)).toEqual(before)
})

test('a migration that fails midway leaves the file as it was, and a backup', () => {
  const path = anotherCampaign()
  const bytes = fs.readFileSync(path)
  const migrations = [...MIGRATIONS, 'DELETE FROM systems; CREATE TABLE moons (id); INSERT INTO nowhere VALUES (1)']
  expect(() => openDatabase(path, { migrations, beforeMigrating: backUpBeforeMigrating })).toThrow(/is unchanged/)
  expect(fs.readFileSync(path).equals(bytes)).toBe(true)
  const [backup] = backupsIn(backupsFolder(path))
  expect(backup.reason).toBe('before migration')
  expect(stateAt(backup.path)).toEqual(stateAt(path))
})

test('a migration that succeeds raises the format version, which this Starlane then refuses', () => {
  const path = anotherCampaign()
  openDatabase(path, { migrations: [...MIGRATIONS, 'CREATE TABLE moons (id)'] }).close()
  const sqlite = new Sqlite(path)
  expect(sqlite.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length + 1)
  sqlite.close()
  expect(() => openCampaign(path)).toThrow(/newer Starlane/)
})
