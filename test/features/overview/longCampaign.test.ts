// What keeps a campaign of many years quick must not change what it answers.
import fc from 'fast-check'
import { range, sortBy } from 'es-toolkit'
import { expect, test } from 'vitest'
import { systemsNear } from '../../../src/main/features/world/atlas'
import { grouped } from '../../../src/main/rules/words'
import { reusing } from '../../../src/renderer/api/replies'
import { newCampaign } from '../../support/campaign'

const times = (count, make) => range(count).map(make)

const SEEDED = { seed: 9, numRuns: 200 }

const systemIds = (play) => play('atlas.chart', {}).systems.map(([id]) => id)

test('A8 the systems nearest a point are those that measuring them all gives', () => {
  const { campaign, play } = newCampaign()
  const { systems } = play('atlas.chart', {})
  const along = fc.double({ min: -5, max: 35, noNaN: true })
  fc.assert(
    fc.property(along, along, fc.integer({ min: 1, max: 12 }), (x, y, limit) => {
      const all = sortBy(systems, [([, , sx, sy]) => (sx - x) * (sx - x) + (sy - y) * (sy - y), ([id]) => id])
      const near = systemsNear({ db: campaign.file.db }, { x, y }, limit)
      expect(near.map(({ id }) => id)).toEqual(all.slice(0, limit).map(([id]) => id))
    }),
    SEEDED,
  )
})

test('A2 the map has a ship’s wide data however old, its newest routes, and every route to a picked system', () => {
  const { play } = newCampaign()
  const [fromId, ...others] = systemIds(play)
  const shipId = play('ships.create', { name: 'Dart' }).id
  play('navData.add', { shipId, covers: { scope: 'galaxy' }, date: '-300d' })
  for (const [age, toId] of others.slice(0, 15).entries())
    play('navData.add', { shipId, covers: { scope: 'route', fromId, toId }, date: `-${age + 1}d` })
  const ends = (systemId?: number) =>
    play('navData.coverage', { shipId, systemId }).map((record) => record.systemIds?.[1] ?? record.scope)
  const newest = others.slice(0, 10).reverse()
  expect(ends()).toEqual(['galaxy', ...newest])
  expect(ends(others[13])).toEqual(['galaxy', others[13], ...newest])
  expect(ends(fromId)).toHaveLength(16)
})

test('from afar, a crowded galaxy shows only the party’s ships and the chosen one', () => {
  const { play } = newCampaign()
  const [systemId] = systemIds(play)
  const launch = (party) => play('ships.create', { name: 'Dart', party, systemId }).id
  const seen = (input) => sortBy(play('map.ships', input), ['id']).map(({ id }) => id)
  const ours = launch(true)
  const theirs = times(59, () => launch(false))
  expect(seen({ afar: true })).toEqual([ours, ...theirs])
  const last = launch(false)
  expect(seen({ afar: true, shipId: last })).toEqual([ours, last])
  expect(seen({})).toHaveLength(61)
})

test('C1 a page of Bonds has all the party’s, and then the newest', () => {
  const { play } = newCampaign()
  const bond = (party) => {
    const [firstId, secondId] = times(2, () => play('characters.create', { name: 'Ana', party }).id)
    return play('bonds.create', { firstId, secondId }).id
  }
  const ours = times(3, () => bond(true))
  const theirs = times(4, () => bond(false))
  const page = (limit) => play('bonds.list', { limit }).map(({ id }) => id)
  expect([page(2), page(4), play('bonds.count', {})]).toEqual([ours, [...ours, theirs[3]], 7])
})

test('numbers are grouped as Intl groups them', () => {
  const amounts = fc.tuple(fc.integer(), fc.constantFrom(1, 4, 1000)).map(([whole, parts]) => whole / parts)
  fc.assert(
    fc.property(amounts, (amount) => grouped(amount) === amount.toLocaleString('en-US')),
    SEEDED,
  )
})

test('a reply made of an older one’s parts is equal to it, and keeps each unchanged row', () => {
  const json = fc.json({ maxDepth: 3 }).map((text) => JSON.parse(text))
  const rows = fc.array(fc.record({ id: fc.integer({ min: 1, max: 4 }), value: json }, { noNullPrototype: true }))
  fc.assert(
    fc.property(
      fc.oneof(json, rows),
      fc.oneof(json, rows),
      (old, next) => void expect(reusing(old, next)).toEqual(next),
    ),
    SEEDED,
  )
  const old = [
    { id: 2, text: ['b'] },
    { id: 1, text: ['a'] },
  ]
  expect(reusing(old, [{ id: 3, text: ['c'] }, structuredClone(old[0])])[1]).toBe(old[0])
})
