import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { exportArchive, importArchive } from '../../src/main/safekeeping/archive'
import { Refusal } from '../../src/main/rules/refusal'
import { playing } from '../../src/main/sample/script'
import { scratchFolder } from '../support/campaign'
import { stateOf } from '../support/state'
import { campaignUsingEveryTable } from './everyTable'

async function archived() {
  const folder = scratchFolder()
  const zip = join(folder, 'all.zip')
  const path = join(folder, 'again.starlane')
  const campaign = await campaignUsingEveryTable(join(folder, 'first.starlane'))
  onTestFinished(() => campaign.file.close())
  await exportArchive(campaign.file.sqlite, zip, async () => {})
  return { campaign, zip, path, files: unzipSync(readFileSync(zip)) }
}

test('an archive gives an equal campaign, which rolls the same dice and ends the same trips', async () => {
  const { campaign, zip, path, files } = await archived()
  expect(JSON.parse(strFromU8(files['tables/actors.json']))).toContainEqual(expect.objectContaining({ name: 'Ondry' }))
  expect(Object.keys(files)).toContainEqual(expect.stringMatching(/^pictures\/\w{64}\.gif$/))
  const again = await importArchive(zip, path)
  onTestFinished(() => again.file.close())
  expect(stateOf(again, ['undo_steps'])).toEqual(stateOf(campaign, ['undo_steps']))

  const [first, second] = [campaign, again].map(playing).map((play) => {
    play('dice.roll', { notation: '9d100' })
    // The clock stops at each event on the way.
    for (let stop = 0; stop < 9; stop++) play('clock.advance', { by: '30d' })
    const found = play('search.find', { text: 'Ondry' })
    return [play('log.list', { limit: 30 }).map(({ id, text }) => [id, text]), play('ships.party', {}), found]
  })
  expect(second).toEqual(first)
})

test('an import that is cancelled at any point leaves no file', async () => {
  const { zip, path } = await archived()
  const before = readdirSync(dirname(path))
  for (const share of [0, 0.4, 0.9]) {
    const progress = async (done, of) => {
      if (done > of * share) throw new Refusal('Cancelled.')
    }
    await expect(importArchive(zip, path, progress)).rejects.toThrow('Cancelled.')
    expect(readdirSync(dirname(path))).toEqual(before)
  }
})

const json = (value) => strToU8(JSON.stringify(value))

test.each([
  ['that is cut short', (files) => zipSync(files).subarray(0, 9000), /not a whole Starlane archive/],
  ['that is another zip', () => zipSync({ 'a.txt': strToU8('a') }), /not a whole Starlane archive/],
  ['with a table emptied', (files) => zipSync({ ...files, 'tables/actors.json': json([]) }), /not a whole/],
  [
    'with a strange column',
    (files) => zipSync({ ...files, 'tables/events.json': json([{ 'a")': 1 }]) }),
    /not a whole/,
  ],
  [
    'from a newer version',
    (files) => zipSync({ ...files, 'manifest.json': json({ format: 'starlane-archive', version: 999 }) }),
    /newer Starlane/,
  ],
])('an archive %s is refused, and leaves no file', async (_, spoil, message) => {
  const { zip, path, files } = await archived()
  writeFileSync(zip, spoil(files))
  await expect(importArchive(zip, path)).rejects.toThrow(message)
  expect(existsSync(path)).toBe(false)
})
