import { copyFileSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { describe, expect, onTestFinished, test } from 'vitest'
import { api } from '../../src/main/api'
import { openCampaign } from '../../src/main/campaign'
import { playing } from '../../src/main/sample/script'
import { MIGRATIONS } from '../../src/main/store/migrate'
import { createDatabase } from '../../src/main/store/open'
import { scratchFolder } from '../support/campaign'
import { playTurn, PROCEDURES } from '../support/player'
import { afterMigrating } from '../support/reshapings'
import { wholeStateOf } from '../support/state'
import { campaignUsingEveryTable } from './everyTable'

const fixture = (version) => join(import.meta.dirname, `../fixtures/format-${version}.starlane`)
const schemaOf = (sqlite) => sqlite.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all()

/** The command that makes what a query reads, where that is not its own `create`. */
const MAKERS = { 'ledger.get': 'credits.receive', 'gear.locate': 'gear.add' }

function copyOf(version) {
  const path = join(scratchFolder(), 'copy.starlane')
  copyFileSync(fixture(version), path)
  return path
}

function closing(sqlite) {
  onTestFinished(() => void sqlite.close())
  return sqlite
}

test.runIf(process.env.WRITE_FIXTURE)('the fixture of a new format version is written', async () => {
  closing((await campaignUsingEveryTable(fixture(MIGRATIONS.length))).file)
  expect(existsSync(fixture(MIGRATIONS.length))).toBe(true)
})

describe.each(MIGRATIONS.map((_, index) => index + 1))('format version %i', (version) => {
  test('is as it was released', () => {
    const fresh = createDatabase(join(scratchFolder(), 'fresh.starlane'), MIGRATIONS.slice(0, version))
    expect(schemaOf(closing(fresh))).toEqual(schemaOf(closing(new Sqlite(copyOf(version)))))
  })

  test('has a fixture that uses every table, and opens with every row', () => {
    const saved = wholeStateOf({ file: { sqlite: closing(new Sqlite(copyOf(version))) } })
    expect(Object.keys(saved).filter((table) => !saved[table].length)).toEqual([])
    const campaign = openCampaign(copyOf(version))
    closing(campaign.file)
    expect(wholeStateOf(campaign)).toMatchObject(afterMigrating(saved, version))
  })

  test('can be read by every query', async () => {
    const table = { campaign: openCampaign(copyOf(version)), folder: scratchFolder() }
    closing(table.campaign.file)
    for (const name of PROCEDURES.filter((each) => api[each].kind === 'query')) {
      // An old file holds none of the kinds of record that came after it, so one is made first.
      const maker = MAKERS[name] ?? name.replace(/\.get$/, '.create')
      const isMissing = maker !== name && maker in api && !(await playTurn(table, { name, seed: 1 }))
      if (isMissing) for (const seed of [1, 2, 3]) await playTurn(table, { name: maker, seed })
      const replies = []
      for (const seed of [1, 2, 3]) replies.push((await playTurn(table, { name, seed }))?.reply)
      // A move is not played where the file has nothing to play it on, but each query must be played at least once.
      const played = replies.filter(Boolean)
      expect(played, name).not.toEqual([])
      for (const reply of played) expect(reply, `${name}: ${reply.message}`).toHaveProperty('status', 'done')
    }
  })

  test('can be searched, undone and played on', () => {
    const campaign = openCampaign(copyOf(version))
    closing(campaign.file)
    const play = playing(campaign)
    expect(JSON.stringify(play('search.find', { text: 'Ondry' }))).toContain('Ondry')
    const imported = () => play('systems.find', { search: 'Ashfall' })
    expect(imported()).toHaveLength(1)
    if (version === 1) {
      // Format 2 drops the undo history, so only what is done after the upgrade can be undone.
      expect(campaign.callNow('history.undo', {})).toHaveProperty('status', 'refused')
      const { name } = play('campaign.get', {})
      play('campaign.rename', { name: 'Upgraded' })
      play('history.undo', {})
      expect(play('campaign.get', {}).name).toBe(name)
    } else {
      play('history.undo', {})
      expect(imported()).toEqual([])
    }
    const flying = () => play('ships.party', {}).filter(({ whereabouts }) => whereabouts.trip?.status === 'flying')
    expect(flying()).toHaveLength(1)
    if (play('groups.list', {}).length) play('groups.rejoin', {})
    // The clock stops at each event on the way.
    for (let stop = 0; stop < 9; stop++) play('clock.advance', { by: '30d' })
    expect(flying()).toHaveLength(0)
  })
})
