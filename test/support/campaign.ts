import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createCampaign } from '../../src/main/campaign'
import { plainText } from '../../src/main/core'
import { playing } from '../../src/main/sample/script'

/** A folder that goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'starlane-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A new campaign in a real file, with a game session running. */
export function newCampaign({ date = '1 Selona 2 ABY 12:00', seed = 'test', session = true } = {}) {
  const path = join(scratchFolder(), 'test.starlane')
  const campaign = createCampaign(path, { name: 'Test', date, seed })
  onTestFinished(() => campaign.file.close())
  const play = playing(campaign)
  if (session) play('sessions.start', {})
  return {
    campaign,
    path,
    /** Runs a procedure to its end and returns its value. Answers are matched by the start of a question's key. */
    play,
    /** Runs a procedure once and returns the reply, be it a question or a refusal. */
    send: (name, input = {}, options = {}) => campaign.callNow(name, input, options),
    /** The GM's log as sentences, oldest first. */
    story: () =>
      play('log.list', { limit: 1000 })
        .map((line) => plainText(line.text))
        .reverse(),
  }
}
