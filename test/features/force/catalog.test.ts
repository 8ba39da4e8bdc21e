import { expect, test } from 'vitest'
import { newCampaign } from '../../support/campaign'

test.each(['power', 'maneuver', 'regimen', 'sphere'])('F8: a %s is added, edited and deleted', (kind) => {
  const { play } = newCampaign()
  const stock = play('catalog.list', { kind })
  expect(stock.length).toBeGreaterThan(0)
  const { id } = play('catalog.create', { kind, name: 'Star Call', descriptors: ['light'] })
  play('catalog.edit', { id, duration: '5 Rounds', applies: 'skill:Pilot', tiers: [{ dc: 25, bonus: 2 }, { dc: 15 }] })
  expect(play('catalog.list', { kind }).find((listing) => listing.id === id)).toMatchObject({
    descriptors: ['light'],
    duration: '5 rounds',
    applies: 'skill:Pilot',
    tiers: [
      { dc: 15, bonus: 0 },
      { dc: 25, bonus: 2 },
    ],
  })
  play('catalog.delete', { id })
  expect(play('catalog.list', { kind })).toEqual(stock)
})

test.each([
  ['name', { name: 'force  GRIP' }],
  ['name', { name: ' ' }],
  ['duration', { duration: 'a while' }],
  ['hours', { hours: 0 }],
  ['applies', { applies: 'luck' }],
  ['tiers.0.dc', { tiers: [{ dc: 'high' }] }],
])('F8: a bad %s is refused, and changes nothing', (field, changes) => {
  const { play, send, rows } = newCampaign()
  const { id } = play('catalog.create', { kind: 'power', name: 'Star Call' })
  const before = rows()
  expect(send('catalog.edit', { id, ...changes })).toMatchObject({ field })
  expect(rows()).toEqual(before)
})

test('F7: the regimens come with their hours and tiers', () => {
  const regimens = newCampaign().play('catalog.list', { kind: 'regimen' })
  const facts = (name) =>
    regimens.filter((each) => each.name.includes(name)).map(({ hours, tiers }) => [hours, ...tiers.map(({ dc }) => dc)])
  expect(regimens).toHaveLength(12)
  expect(['Awaken', 'Oxygen', 'Sparring', 'Fourth', 'Fifth'].flatMap(facts)).toEqual([
    [1, 13, 18, 23, 28],
    [1, 26, 32, 38],
    [2, 18, 23, 28],
    [3, 26, 32, 38],
    [3, 31, 37, 43],
  ])
})
