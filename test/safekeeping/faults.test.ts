import { execFileSync, spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { openCampaign } from '../../src/main/campaign'
import { backupsFolder, backupsIn } from '../../src/main/safekeeping/backupList'
import { backUpBeforeMigrating } from '../../src/main/safekeeping/backups'
import { MIGRATIONS } from '../../src/main/store/migrate'
import { openDatabase } from '../../src/main/store/open'
import { newCampaign, scratchFolder } from '../support/campaign'
import { guarded, guardedParty, stateAt } from '../support/guard'

/** There no program can move, delete or replace a file that SQLite has open. */
const WINDOWS = process.platform === 'win32'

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

test.skipIf(WINDOWS).each([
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
  const [backup] = backupsIn(backupsFolder(path))
  expect(backup.reason).toBe('before it was overwritten')
  expect(stateAt(backup.path)).toEqual(before)
})

test('a campaign that another was written over is restored from that one’s list, and that is reversed', async () => {
  const { guard, path, state, call } = guardedParty()
  guard.whileIdle()
  await guard.settled()
  const ours = state()
  fs.copyFileSync(anotherCampaign(), path)
  guard.watchFile()
  const theirs = state()
  expect(guard.history.list()).toMatchObject([{ reason: 'before it was overwritten' }])
  await guard.restore(guard.history.list()[0].path)
  expect(state()).toEqual(ours)
  await guard.restore(guard.history.list()[0].path)
  expect(state()).toEqual(theirs)
  expect((await call('clock.now')).text).toContain('9 ABY')
})

test('a file whose time alone is changed is played on, and stays locked', async () => {
  const { guard, path, call, warnings, campaign } = guardedParty()
  fs.utimesSync(path, new Date(), new Date(Date.now() + 60_000))
  const { id } = await call('notes.create', { title: 'Pasted', body: 'Every word' })
  expect(JSON.stringify(await call('notes.get', { id }))).toContain('Every word')
  expect(warnings).toEqual([])
  expect(guard.campaign).toBe(campaign)
  const opens = `try { new (require('better-sqlite3'))(process.argv[1], { timeout: 0 }).pragma('user_version') }
    catch ({ code }) { console.log(code) }`
  expect(execFileSync(process.execPath, ['-e', opens, path], { encoding: 'utf8' })).toContain('SQLITE_BUSY')
})

test.skipIf(WINDOWS)('a file that is replaced by an identical copy is played on in silence', async () => {
  const { guard, path, call, warnings, state } = guardedParty()
  fs.copyFileSync(path, `${path}.synced`)
  fs.renameSync(`${path}.synced`, path)
  await call('log.note', { text: 'After the sync' })
  const after = state()
  guard.close()
  expect([warnings, guard.path]).toEqual([[], path])
  expect(stateAt(path)).toEqual(after)
})

test('a file written over with its own state of one command ago is noticed, at the same size and time', () => {
  const { guard, path, hit, ana } = guardedParty()
  hit(ana, 1)
  const earlier = fs.readFileSync(path)
  hit(ana, 1)
  const { size, atime, mtime } = fs.statSync(path)
  expect(earlier).toHaveLength(size)
  fs.writeFileSync(path, earlier)
  fs.utimesSync(path, atime, mtime)
  expect(guard.watchFile()).toBe('overwritten')
})

test('damage in the middle of an open file leaves the play so far among the backups', async () => {
  const { guard, path, state, hit, ana, campaign } = guardedParty()
  guard.whileIdle()
  await guard.settled()
  hit(ana, 4)
  const before = state()
  const { sqlite } = campaign.file
  const page = sqlite.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'actors'`).pluck().get()
  fs.writeFileSync(path, fs.readFileSync(path).fill(7, (page - 1) * 4096, page * 4096))
  sqlite.pragma('shrink_memory')
  expect(await guard.call('characters.get', { id: ana })).toMatchObject({ damaged: true })
  expect(stateAt(guard.history.list()[0].path)).toEqual(before)
})

test('commits go through the drive’s cache on macOS', () => {
  expect(guardedParty().campaign.file.sqlite.pragma('fullfsync', { simple: true })).toBe(1)
})

test('what a killed Starlane left unfinished is cleared at the next opening, and a running one’s is not', () => {
  const path = anotherCampaign()
  const folders = [join(path, '..'), backupsFolder(path)]
  const ended = spawnSync(process.execPath, ['-e', '']).pid
  const [abandoned, inUse] = [ended, process.ppid].map((pid) => `.starlane-${pid}-0123abcd.partial`)
  for (const folder of folders) {
    fs.mkdirSync(folder, { recursive: true })
    for (const name of [abandoned, `${abandoned}-journal`, inUse]) fs.writeFileSync(join(folder, name), 'Secrets')
  }
  guarded(openCampaign(path))
  for (const folder of folders)
    expect(fs.readdirSync(folder).filter((name) => name.includes('partial'))).toEqual([inUse])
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

test.each(['DELETE FROM identity', `UPDATE identity SET backup_folders = '{'`])('a file after %s is damaged', (sql) => {
  const path = anotherCampaign()
  new Sqlite(path).exec(sql).close()
  expect(() => openCampaign(path)).toThrow('test.starlane is damaged')
})
