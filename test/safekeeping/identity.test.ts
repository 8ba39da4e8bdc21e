// Backups belong to a campaign, not to a file's name.
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { createCampaign, openCampaign } from '../../src/main/campaign'
import { backupsFolder, foldersToSearch } from '../../src/main/safekeeping/backupList'
import { newestGoodBackup, recoverFrom } from '../../src/main/safekeeping/recovery'
import { scratchFolder } from '../support/campaign'
import { guarded, guardedParty } from '../support/guard'

const reasons = ({ guard }) => guard.history.list().map(({ reason }) => reason)
const opened = (path, places = {}) => guarded(openCampaign(path), places)

/** A closed campaign with one backup, and some play after it. */
async function backedUp() {
  const { guard, path, state, hit, ana } = guardedParty()
  await guard.backUp('by hand')
  const atBackup = state()
  hit(ana, 10)
  guard.close()
  return { path, atBackup }
}

test.each([
  ['renamed', (path) => join(dirname(path), 'renamed.starlane')],
  ['moved', () => join(scratchFolder(), 'test.starlane')],
  ['moved and renamed', () => join(scratchFolder(), 'renamed.starlane')],
])('a campaign that is %s lists and restores its backups', async (_, destination) => {
  const { path, atBackup } = await backedUp()
  const moved = destination(path)
  fs.renameSync(path, moved)
  const game = opened(moved)
  await game.guard.restore(game.guard.history.list()[0].path)
  expect(game.state()).toEqual(atBackup)
  expect(reasons(game)).toEqual(['before restore', 'by hand'])
})

test('a campaign that is moved with its whole folder, and renamed, has its backups', async () => {
  const { path } = await backedUp()
  const folder = join(scratchFolder(), 'elsewhere')
  fs.renameSync(dirname(path), folder)
  fs.renameSync(join(folder, 'test.starlane'), join(folder, 'renamed.starlane'))
  expect(reasons(opened(join(folder, 'renamed.starlane')))).toEqual(['by hand'])
})

test.skipIf(process.platform === 'win32')('a rescued campaign has its backups', async () => {
  const game = guardedParty()
  await game.guard.backUp('by hand')
  fs.renameSync((await backedUp()).path, game.path)
  await game.call('clock.now')
  expect(game.guard.path).toMatch(/rescued/)
  expect(reasons(game)).toEqual(['by hand'])
})

test('a damaged campaign is offered its own backup, and the recovered file has the list', async () => {
  const { path, atBackup } = await backedUp()
  fs.truncateSync(path, 10)
  const game = guarded(await recoverFrom(await newestGoodBackup(path), path))
  expect(game.state()).toEqual(atBackup)
  expect(reasons(game)).toEqual(['by hand'])
})

test('a new campaign under an old name cannot list, restore, be offered or thin the other’s backups', async () => {
  const { path } = await backedUp()
  const moved = join(dirname(path), 'old.starlane')
  fs.renameSync(path, moved)
  const old = opened(moved)
  const [theirs] = old.guard.history.list()
  const fresh = guarded(createCampaign(path, { name: 'Test', seed: 'test' }))
  expect([reasons(fresh), fresh.guard.newerBackup]).toEqual([[], undefined])
  await expect(fresh.guard.restore(theirs.path)).rejects.toThrow('not one of this campaign’s backups')
  expect(await newestGoodBackup(path, fresh.guard.campaign.file.identity)).toBeUndefined()
  await fresh.guard.backUp('daily')
  expect([reasons(fresh), reasons(old)]).toEqual([['daily'], ['by hand']])
})

test('an older copy is told of the newer backup until the GM decides, and that backup is kept for good', async () => {
  const { path } = await backedUp()
  const older = fs.readFileSync(path)
  const later = opened(path)
  expect(later.guard.newerBackup).toBeUndefined()
  await later.call('log.note', { text: 'A whole evening' })
  await later.guard.backUp('end of session')
  later.guard.close()
  fs.writeFileSync(path, older)

  const undecided = opened(path)
  await undecided.guard.backUp('daily')
  undecided.guard.close()
  const { guard } = opened(path)
  expect(guard.newerBackup).toMatchObject({ reason: 'end of session', superseded: true })
  guard.keepThisState()
  guard.close()
  expect(opened(path).guard.newerBackup).toBeUndefined()
})

test('neither a restore nor a second copy that is played on counts as a newer backup', async () => {
  const { path } = await backedUp()
  const restored = opened(path)
  await restored.guard.restore(restored.guard.history.list()[0].path)
  restored.guard.close()
  const copy = join(scratchFolder(), 'test.starlane')
  fs.copyFileSync(path, copy)
  const original = opened(path)
  expect(original.guard.newerBackup).toBeUndefined()
  await original.call('log.note', { text: 'Only here' })
  await original.guard.backUp('by hand')
  expect(opened(copy).guard.newerBackup).toBeUndefined()
})

test('a stranger’s file cannot have Starlane look into a network share, or outside a backups folder', () => {
  const folder = scratchFolder()
  const named = ['//example.invalid/share/Starlane backups/a', join(folder, 'private', 'b')]
  const searched = foldersToSearch(join(folder, 'test.starlane'), named)
  expect(searched).toEqual(['test', 'a', 'b'].map((name) => join(folder, 'Starlane backups', name)))
})

/** A format 1 file, altered as play in that format would have. */
function format1At(path, sql = '') {
  fs.mkdirSync(dirname(path), { recursive: true })
  fs.copyFileSync(join(import.meta.dirname, '../fixtures/format-1.starlane'), path)
  new Sqlite(path).exec(sql).close()
  return path
}

function format1Backup(folder, takenAt, reason, sql = '') {
  const path = format1At(join(folder, `${takenAt} ${reason}.starlane`), sql)
  fs.writeFileSync(`${path}.json`, JSON.stringify({ takenAt, reason, gameDate: null }))
}

test('format 1 backups are listed by their own campaign, under any name it had, and are restored', async () => {
  const folder = scratchFolder()
  const second = scratchFolder()
  const before = join(scratchFolder(), 'before the move.starlane')
  const path = format1At(join(folder, 'now.starlane'))
  format1Backup(backupsFolder(path), 5, 'by hand', `UPDATE campaign SET name = 'As it was'`)
  format1Backup(backupsFolder(path), 4, 'before import', 'UPDATE entries SET real_at = real_at + 1')
  format1Backup(backupsFolder(join(folder, 'old name.starlane')), 3, 'daily')
  format1Backup(backupsFolder(before), 2, 'end of session')
  format1Backup(backupsFolder(path, second), 1, 'before restore')
  fs.writeFileSync(`${path}.restoring`, 'Left by a kill')

  const game = opened(path, { secondFolder: second, recentPaths: [before] })
  const listed = ['before migration', 'by hand', 'daily', 'end of session', 'before restore']
  expect([reasons(game), game.guard.newerBackup]).toEqual([listed, undefined])
  expect(fs.existsSync(`${path}.restoring`)).toBe(false)
  await game.guard.restore(game.guard.history.list()[1].path)
  expect((await game.call('campaign.get')).name).toBe('As it was')
  expect(reasons(game).slice(0, 3)).toEqual(['before restore', 'before migration', 'by hand'])
  expect(fs.readdirSync(join(folder, 'Starlane backups')).sort()).toEqual(['now', 'old name'])
})

test('a format 1 copy put in place after the upgrade is the same campaign, and an older one', async () => {
  const path = format1At(join(scratchFolder(), 'old.starlane'))
  const upgraded = opened(path)
  await upgraded.call('log.note', { text: 'Since the upgrade' })
  await upgraded.guard.backUp('by hand')
  upgraded.guard.close()
  expect(opened(format1At(path)).guard.newerBackup).toMatchObject({ reason: 'by hand' })
})
