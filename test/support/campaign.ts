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
    /** Every row of every table, to show that nothing changed. */
    rows: (tables = campaign.file.images.tables) =>
      tables.map((table) => campaign.file.sqlite.prepare(`SELECT * FROM ${table}`).all()),
    /** The GM's log as sentences, oldest first. */
    story: () =>
      play('log.list', { limit: 1000 })
        .map((line) => plainText(line.text))
        .reverse(),
  }
}

/** Two chained Jedi, and a ship at home. The jump to `away` takes 48 hours at DC 30, before the hazard die. */
export function newParty(options = {}) {
  const game = newCampaign(options)
  const { play } = game
  const jedi = (name, threshold) =>
    play('characters.create', {
      name,
      threshold,
      maxHp: 60,
      level: 6,
      fortitude: 20,
      abilities: { con: 12, wis: 14 },
      skills: [{ name: 'Use Computer', printed: 10 }],
    }).id
  const ana = jedi('Ana', 15)
  const ben = jedi('Ben', 18)
  const bond = play('bonds.create', { firstId: ana, secondId: ben, chain: true }).id
  const [home, away, near] = ['Home', 'Away', 'Near'].map(
    (name) => play('systems.create', { name, region: 'Outer Rim' }).id,
  )
  const ship = play('ships.create', {
    name: 'Kite',
    systemId: home,
    hyperdrive: 1,
    backup: 10,
    navicomputer: true,
    maxHp: 100,
    threshold: 20,
    sr: 15,
    dr: 10,
  }).id
  return {
    ...game,
    ana,
    ben,
    bond,
    home,
    away,
    near,
    ship,
    sheet: (id) => play('characters.get', { id }),
    vessel: () => play('ships.get', { id: ship }),
    hit: (id, amount, answers = {}, more = {}) =>
      play('harm.hit', { targetIds: [id].flat(), amount, ...more }, answers),
    /** Jumps with a harmless hazard roll and the given check. */
    jump: (check, answers = {}, more = {}) =>
      play(
        'trips.jump',
        { shipId: ship, toId: away, astrogatorId: ana, ...more },
        { A5: [1], 'A7:check': check, ...answers },
      ),
  }
}
