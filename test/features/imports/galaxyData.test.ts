import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { regionSpelled } from '../../../src/main/rules/regions'
import { messagesIn, newImporter } from '../../support/tables'

const systemIn = (game, name) => game.all('SELECT region, x, y, placing FROM systems WHERE name = ?', name)[0]

const stopsOf = (game, lane) =>
  game
    .all(
      'SELECT s.name FROM lanes l, json_each(l.system_ids) j JOIN systems s ON s.id = j.value WHERE l.name = ? ORDER BY j.key',
      lane,
    )
    .map(({ name }) => name)

/** Fifty units to a square, with y pointing up from the corner of K-10. */
const SURVEY = `Planet;Region;X;Y;Grid
Ashfall;Core;25;25;K-10
Brine;Colonies;110,5;-60;M-12
Cinder;Mid Rim;-120;190;H-7
Dunmere system;Outer Rim, The Slice;360;-310;R-17
Onderon & Dxun;Inner Rim;210;60;O-9`

describe('galaxy data', () => {
  test('A3: regions are known by their other spellings', () => {
    const spellings = ['core', 'Expansion Regions', 'the Outer Rim Territories', 'Mid-Rim', 'Colony', 'Hutt Space']
    expect(spellings.map(regionSpelled)).toEqual([
      'Core Worlds',
      'Expansion Region',
      'Outer Rim',
      'Mid Rim',
      'Colonies',
      undefined,
    ])
  })

  test('another map’s coordinates are fitted to its grid, and names merge with the atlas', async () => {
    const game = newImporter()
    expect(await game.bring(game.file('survey.csv', SURVEY))).toMatchObject({ added: 4, updated: 1 })
    const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y), placing: 'exact' })
    expect(systemIn(game, 'Dunmere')).toEqual({ region: 'Outer Rim', ...near(17.2, 16.2) })
    expect(systemIn(game, 'Onderon')).toMatchObject(near(14.2, 8.8))
  })

  test('a position that the GM chose is kept, unless they ask for an update', async () => {
    const game = newImporter()
    game.play('systems.edit', { id: game.play('systems.find', { search: 'Onderon' })[0].id, x: 3, y: 4 })
    await game.bring(game.file('survey.csv', SURVEY))
    expect(systemIn(game, 'Onderon')).toMatchObject({ x: 3, y: 4 })
    await game.bring(game.file('survey.csv', SURVEY), { existing: 'update' })
    expect(systemIn(game, 'Onderon').x).toBeCloseTo(14.2)
  })

  test('an unknown region is asked about once in a campaign', async () => {
    const game = newImporter()
    const path = game.file('a.csv', 'Ashfall,S-11,Hutt Space\nBrine,S-12,hutt space\nCinder,L-9,Core')
    const before = game.rows()
    expect(await game.attempt(path)).toMatchObject({
      status: 'question',
      question: { key: 'region:hutt space', assume: 'Outer Rim' },
    })
    expect(game.rows()).toEqual(before)
    await game.bring(path, {}, { answers: { 'region:hutt space': 'Mid Rim' } })
    await game.bring(game.file('b.csv', 'Name,Region\nDunmere,Hutt Space'))
    expect(['Ashfall', 'Brine', 'Dunmere'].map((name) => systemIn(game, name).region)).toEqual(Array(3).fill('Mid Rim'))
  })

  test.each([
    ['a.json', '{"Salt Road": ["Naboo", "Brine", "Kuat"]}'],
    ['a.json', '{"lanes": [{"name": "Salt Road", "stops": [{"name": "Naboo"}, "Brine", "Kuat"]}]}'],
    ['a.csv', 'Lane,Stop 1,Stop 2\nSalt Road,Naboo,Brine,Kuat'],
    ['a.csv', 'Route,System,Order\nSalt Road,Kuat,3\nSalt Road,Naboo,1\nSalt Road,Brine,2'],
    ['a.csv', 'Lane,From,To\nSalt Road,Naboo,Brine\nSalt Road,Brine,Kuat'],
    ['a.csv', 'Salt Road,Naboo,Brine,Kuat'],
  ])('a lane can come before its systems: %s %j', async (name, text) => {
    const game = newImporter()
    expect(messagesIn(await game.bring(game.file(name, text)))).toContainEqual(
      expect.stringContaining('lacks 1 stop (Brine)'),
    )
    expect(stopsOf(game, 'Salt Road')).toEqual(['Naboo', 'Brine', 'Kuat'])
    await game.bring(game.file('survey.csv', SURVEY))
    expect(systemIn(game, 'Brine')).toMatchObject({ region: 'Colonies', x: expect.closeTo(12.21), placing: 'exact' })
  })
})

describe.runIf(process.env.STARLANE_SAMPLES)('real galaxy files', () => {
  const names = ['planets.csv', 'catalog-deep-core.csv', 'catalog-hutt-space.csv', 'grid-sheet.csv', 'hyperlanes.json']
  const paths = names.map((name) => join(process.env.STARLANE_SAMPLES ?? '', 'galaxy', name))
  const answers = { 'region:hutt space': 'Outer Rim' }

  test('all import, on one map whatever their order', { timeout: 60_000 }, async () => {
    const together = newImporter()
    const backwards = newImporter()
    const result = await together.bring(paths, {}, { answers })
    expect(result.unread).toEqual([])
    expect(result.tables.map(({ kind }) => kind)).toEqual([...Array(4).fill('systems'), 'lanes'])
    expect(result.tables.at(-1)).toMatchObject({
      leftOut: 0,
      problems: [{ message: expect.stringContaining('Corellian Run') }],
    })
    expect(together.all('SELECT id FROM lanes')).toHaveLength(60)
    expect(systemIn(together, 'Coruscant')).toMatchObject({ x: 11, y: expect.closeTo(9) })
    for (const path of paths.toReversed()) await backwards.bring(path, {}, { answers })

    const exact = together.all("SELECT name, x, y FROM systems WHERE placing = 'exact'")
    expect(exact.length).toBeGreaterThan(2040)
    const apart = exact.filter(({ name, x, y }) => {
      const other = systemIn(backwards, name)
      return other && Math.hypot(other.x - x, other.y - y) > 0.1
    })
    expect(apart).toEqual([])
    expect(backwards.all("SELECT name FROM systems WHERE placing = 'guessed'")).toEqual([])
    expect(stopsOf(backwards, 'Hydian Way')).toEqual(stopsOf(together, 'Hydian Way'))
  })
})
