// The SQL that procedures really run is captured and explained. A campaign keeps no statistics, so a small one is
// planned exactly as a large one is.
import Sqlite from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { api, handlers } from '../../src/main/api'
import { Dispatcher } from '../../src/main/core/dispatcher'
import { createSample } from '../../src/main/sample'
import { playing } from '../../src/main/sample/script'
import { CampaignFile } from '../../src/main/store/file'
import { everyday, fleetOf } from '../bench/everyday'
import { scratchFolder } from '../support/campaign'
import { chanceFrom } from '../support/chance'
import { playTurn, PROCEDURES } from '../support/player'

/** The tables that grow with the years. */
const BIG = [
  'entries',
  'subjects',
  'actors',
  'characters',
  'ships',
  'systems',
  'trips',
  'stays',
  'nav_data',
  'notes',
  'sessions',
  'secrets',
  'mentions',
  'undo_steps',
]

/** The sample campaign, on a connection that reports each statement. */
function watched() {
  const folder = scratchFolder()
  const path = `${folder}/sample.starlane`
  createSample(path).file.close()
  const statements = new Set<string>()
  const sqlite = new Sqlite(path, { verbose: (sql) => statements.add(sql) })
  onTestFinished(() => sqlite.close())
  sqlite.pragma('synchronous = OFF')
  const campaign = new Dispatcher(new CampaignFile(sqlite), api, handlers)
  const partial = sqlite
    .prepare(`SELECT name FROM sqlite_schema WHERE type = 'index' AND sql LIKE '% WHERE %'`)
    .pluck()
    .all()

  function scansIn(sql: string): string[] {
    const plan = sqlite
      .prepare(`EXPLAIN QUERY PLAN ${sql}`)
      .all()
      .map(({ detail }) => detail)
    // Such a walk is already in the order that is wanted, and stops at the end of its page.
    const isPaged = / limit \+?\d/.test(sql) && !plan.some((step) => step.includes('TEMP B-TREE'))
    return plan.flatMap((step) => {
      const [, table, index] = /^SCAN (\w+)(?: USING (?:COVERING )?INDEX (\w+))?/.exec(step) ?? []
      return BIG.includes(table) && !isPaged && !partial.includes(index) ? table : []
    })
  }

  /** The big tables that `run` reads from end to end. */
  async function scansOf(run: () => unknown): Promise<string[]> {
    statements.clear()
    await run()
    // The moves' own picks are in capitals. An insert's plan lists searches for children that are never run.
    const own = [...statements].filter((sql) => /^(select|update|delete|with) /.test(sql.trimStart()))
    return [...new Set(own.flatMap(scansIn))].sort()
  }
  return { campaign, folder, scansOf }
}

test('no everyday command reads a big table from end to end', async () => {
  const { campaign, scansOf } = watched()
  const send = async (name, input, options) => ({ reply: await campaign.call(name, input, options), ms: 0 })
  const [systemId] = fleetOf(campaign).systemIds
  for (const name of 'ABCDEFGH')
    playing(campaign)('ships.create', { name, systemId, hyperdrive: 1, navicomputer: true })
  const play = () => Array.fromAsync(everyday(send, chanceFrom(1), fleetOf(campaign), 8))
  expect(await scansOf(play)).toEqual([])
})

/** The queries that are about a whole table. */
const WHOLE = {
  'atlas.chart': ['systems'],
  'atlas.hidden': ['systems'],
  'players.chart': ['systems'],
  'notes.tags': ['notes'],
  // These two match any part of a name.
  'notes.list': ['notes'],
  'notes.mentionable': ['actors', 'notes', 'systems'],
}

test('no query reads a big table from end to end, but those that are about all of it', async () => {
  const { scansOf, ...table } = watched()
  const scans = {}
  for (const name of PROCEDURES.filter((name) => api[name].kind === 'query')) {
    const tables = await scansOf(async () => {
      for (let seed = 0; seed < 12; seed++) await playTurn(table, { name, seed })
    })
    if (tables.length) scans[name] = tables
  }
  expect(scans).toEqual(WHOLE)
})
