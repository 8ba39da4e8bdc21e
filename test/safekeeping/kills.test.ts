import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { openCampaign } from '../../src/main/campaign'
import { bundle } from '../support/bundle'
import { newParty } from '../support/campaign'
import { chanceFrom } from '../support/chance'
import { wholeStateOf } from '../support/state'
import { playTurn, WALL_CLOCK } from './turns'

const LANES = 2
const KILLS = 200
const outDir = join(import.meta.dirname, '../../out/killed')
const env = { ...process.env, NODE_COMPILE_CACHE: join(outDir, 'cache') }

/** Returns the number of turns that the process had acknowledged. */
async function playUntilKilled(path, from, delay) {
  const child = spawn(process.execPath, [join(outDir, 'killed.cjs'), path, from], { env, stdio: [0, 'pipe', 2] })
  let acknowledged = ''
  child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), delay))
  child.stdout.on('data', (text) => (acknowledged += text))
  expect((await once(child, 'close'))[1]).toBe('SIGKILL')
  return from + acknowledged.split('\n').length - 1
}

/** A twin that is never killed plays the same turns, and shows what the file should hold. */
async function killAgainAndAgain(lane) {
  const { campaign, path } = newParty()
  campaign.file.close()
  copyFileSync(path, `${path}.twin`)
  const twin = openCampaign(`${path}.twin`, WALL_CLOCK)
  twin.file.sqlite.pragma('synchronous = OFF')
  onTestFinished(() => twin.file.close())
  const any = chanceFrom(`kills ${lane}`)
  for (let kill = 0, turn = 0; kill < KILLS / LANES; kill++) {
    const acknowledged = await playUntilKilled(path, turn, any.int(0, 30))
    while (turn < acknowledged) playTurn(twin, turn++)
    const survivor = openCampaign(path)
    const found = wholeStateOf(survivor)
    expect(survivor.file.sqlite.pragma('integrity_check', { simple: true })).toBe('ok')
    survivor.file.close()
    if (isDeepStrictEqual(found, wholeStateOf(twin))) continue
    // The kill came between a commit and its acknowledgement.
    playTurn(twin, turn++)
    expect(found).toEqual(wholeStateOf(twin))
  }
}

test(`killed at ${KILLS} random moments, every acknowledged command is there, and none is half applied`, async () => {
  await bundle(join(import.meta.dirname, 'killed.ts'), outDir)
  await Promise.all(Array.from({ length: LANES }, (_, lane) => killAgainAndAgain(lane)))
}, 900_000)
