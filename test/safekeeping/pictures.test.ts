import { copyFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openCampaign } from '../../src/main/campaign'
import { freeUnusedPictures, pictureAt } from '../../src/main/features/campaign/pictures'
import { scratchFolder } from '../support/campaign'
import { guardedParty } from '../support/guard'
import { PIXEL } from '../support/moves/notes'

const MB = 2 ** 20
const picture = (mark) => Buffer.concat([Buffer.from(PIXEL, 'base64'), Buffer.alloc(MB, mark)]).toString('base64')

/** The marks of the pictures in the file. */
function marksIn({ file }) {
  const hashes = file.sqlite.prepare('SELECT hash FROM pictures').pluck().all()
  return hashes.map((hash) => pictureAt(file, hash).bytes.at(-1)).sort()
}

const freeAll = ({ file }, pause = async () => {}) => freeUnusedPictures(file, Infinity, pause)

test('a picture stays while a record, an undo or a redo needs it, and then leaves the file and its backups', async () => {
  const { guard, campaign, play, ana, path } = guardedParty()
  const { id } = play('notes.create', { title: 'Map' })
  play('notes.addPicture', { id, picture: picture(1) })
  for (const mark of [2, 3, 4]) play('actors.setPortrait', { id: ana, picture: picture(mark) })
  play('history.undo', {})
  await freeAll(campaign)
  expect(marksIn(campaign)).toEqual([1, 2, 3, 4])

  play('log.note', { text: 'There is no redo now.' })
  await freeAll(campaign)
  expect(marksIn(campaign)).toEqual([1, 2, 3])

  const before = statSync(path).size
  campaign.file.write(() => campaign.file.history.clear())
  await guard.backUp('by hand')
  expect(marksIn(campaign)).toEqual([1, 3])
  expect(statSync(path).size).toBeLessThan(before - 0.9 * MB)
  expect(guard.history.list()[0].bytes).toBe(statSync(path).size)
  expect(guard.watchFile()).toBe('as left')
})

test('a pause in play spares a picture that was just pasted', async () => {
  const { guard, campaign, play } = guardedParty()
  play('notes.addPicture', { picture: picture(1) })
  guard.whileIdle()
  await guard.settled()
  expect(marksIn(campaign)).toEqual([1])
})

test('a picture that is put to use during the search is not freed', async () => {
  const { campaign, play, ana } = guardedParty()
  play('notes.addPicture', { picture: picture(1) })
  let pauses = 0
  await freeAll(campaign, async () => {
    // By now the search is past the actors, and the step that could give the use away is gone.
    if (++pauses !== 3) return
    play('actors.setPortrait', { id: ana, picture: picture(1) })
    campaign.file.write(() => campaign.file.history.clear())
  })
  expect([pauses > 3, marksIn(campaign)]).toEqual([true, [1]])
})

test('a file from format 1 shrinks too', async () => {
  const path = join(scratchFolder(), 'old.starlane')
  copyFileSync(join(import.meta.dirname, '../fixtures/format-1.starlane'), path)
  const campaign = openCampaign(path)
  onTestFinished(() => campaign.file.close())
  const { size } = statSync(path)
  const kept = marksIn(campaign)
  campaign.callNow('notes.addPicture', { picture: picture(1) })
  expect(statSync(path).size).toBeGreaterThan(size + 0.9 * MB)
  await freeAll(campaign)
  expect([statSync(path).size, marksIn(campaign)]).toEqual([size, kept])
})
