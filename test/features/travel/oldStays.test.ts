import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { openCampaign } from '../../../src/main/campaign'
import { TRAVEL_INVARIANTS } from '../../checks/invariants/travel'
import { scratchFolder } from '../../support/campaign'

test('A9: a format 1 history loses the stay that a back-dated move replaced, and none for an imported trip', () => {
  const path = join(scratchFolder(), 'old.starlane')
  copyFileSync(join(import.meta.dirname, '../../fixtures/format-1.starlane'), path)
  const old = new Database(path)
  const ship = old.prepare('SELECT id, system_id FROM ships WHERE system_id IS NOT NULL').get()
  const { now } = old.prepare('SELECT now FROM clock').get()
  const addStay = (since, systemId, tripId = null) =>
    old
      .prepare('INSERT INTO stays (ship_id, since, system_id, trip_id) VALUES (?, ?, ?, ?)')
      .run(ship.id, since, systemId, tripId).lastInsertRowid
  const replaced = addStay(now + 60, ship.system_id + 1)
  addStay(now, ship.system_id)
  const imported = old
    .prepare(
      `INSERT INTO trips (ship_id, from_id, to_id, ended_in_id, rating, plotted_at, departs_at, expected_at, ends_at, status)
       VALUES (@id, 1, 2, 2, 1, @at, @at, @at, @at, 'ended')`,
    )
    .run({ id: ship.id, at: now - 1e9 }).lastInsertRowid
  addStay(now - 1e9, 2, imported)
  const stayIds = (file) => file.prepare('SELECT id FROM stays ORDER BY id').pluck().all()
  const before = stayIds(old)
  old.close()

  const campaign = openCampaign(path)
  onTestFinished(() => campaign.file.close())
  expect(stayIds(campaign.file.sqlite)).toEqual(before.filter((id) => id !== replaced))
  for (const holds of TRAVEL_INVARIANTS) holds(campaign)
})

test('a format 1 campaign gets its characters’ whereabouts from its log', () => {
  const path = join(scratchFolder(), 'old.starlane')
  copyFileSync(join(import.meta.dirname, '../../fixtures/format-1.starlane'), path)
  const campaign = openCampaign(path)
  onTestFinished(() => campaign.file.close())
  const count = (from) => campaign.file.sqlite.prepare(`SELECT count(*) FROM ${from}`).pluck().get()
  const boardings = count(`entries WHERE kind = 'ship.boarded' AND facts ->> '$.who.ref' LIKE 'character:%'`)
  expect(boardings).toBeGreaterThan(0)
  expect(count('sojourns')).toBe(boardings)
  expect(count('sojourns WHERE until IS NULL AND carrier_id')).toBe(
    count(`actors WHERE kind = 'character' AND aboard_id`),
  )
})
