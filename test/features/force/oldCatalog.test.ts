import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { openCampaign } from '../../../src/main/campaign'
import { playing } from '../../../src/main/sample/script'
import { newCampaign, scratchFolder } from '../../support/campaign'

/** The powers of a format 1 campaign in which the GM made these edits, once it is opened. */
function upgraded(edits = '') {
  const path = join(scratchFolder(), 'old.starlane')
  copyFileSync(join(import.meta.dirname, '../../fixtures/format-1.starlane'), path)
  const old = new Database(path)
  old.exec(edits)
  old.close()
  const campaign = openCampaign(path)
  onTestFinished(() => campaign.file.close())
  const powers = playing(campaign)('catalog.list', { kind: 'power' })
  return { powers, named: (name) => powers.find((power) => power.name === name) }
}

const tiers = (...rows) => JSON.stringify(rows.map(([dc, text, bonus = 0]) => ({ dc, text, bonus })))

test('F8 an old campaign’s untouched powers become those of a new one', () => {
  const { named } = upgraded()
  for (const power of newCampaign().play('catalog.list', { kind: 'power' })) expect(named(power.name)).toEqual(power)
})

test('F8 an old campaign gets the parts, and keeps the GM’s edits', () => {
  const { named } = upgraded(`
    UPDATE catalog SET duration = '3 rounds', unleashed = 'A roar', tiers = '${tiers([15, 'melee only; damage too', 3], [20, 'frothing', 5])}'
      WHERE name = 'Dark Rage';
    UPDATE catalog SET name = 'Choke', descriptors = '["dark"]', tiers = '${tiers([12, '2d6'], [20, '5d6'], [25, '6d6'])}'
      WHERE name = 'Force Grip';
    UPDATE catalog SET applies = 'reflex', tiers = '${tiers([22, '', 2])}' WHERE name = 'Fear';
    DELETE FROM catalog WHERE name IN ('Ionize', 'Wound');
    INSERT INTO catalog (kind, name) VALUES ('power', 'Wound'), ('power', 'Star Call');`)
  expect(named('Dark Rage')).toMatchObject({
    duration: '3 rounds',
    unleashed: 'A roar',
    applies: null,
    tiers: [
      { dc: 15, text: '', bonus: 3 },
      { dc: 20, text: 'frothing', bonus: 5 },
    ],
    works: { rule: 'W4' },
  })
  expect(named('Choke')).toMatchObject({ descriptors: ['dark', 'telekinetic'], works: { rule: 'W7' } })
  expect(named('Choke').tiers.map(({ dc, parts }) => [dc, parts[0].dice])).toEqual([
    [12, '2d6'],
    [20, '5d6'],
    [25, '6d6'],
  ])
  expect(named('Fear')).toMatchObject({ applies: 'reflex', tiers: [{ dc: 22, bonus: 2, parts: [{ allows: 'move' }] }] })
  expect([named('Ionize'), named('Wound').works.rule, named('Star Call').works]).toEqual([undefined, 'W33', {}])
})
