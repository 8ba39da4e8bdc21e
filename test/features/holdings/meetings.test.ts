// Where credits and XP meet other features.
import { expect, test } from 'vitest'
import { newCampaign, newParty } from '../../support/campaign'
import { importing } from '../../support/importing'

test('E13: four level 3 heroes get 1,500 each for a fair encounter, and 2,250 for a difficult one', () => {
  const shares = ['fairReward', 'difficultReward'].map((key) => {
    const { play } = newCampaign()
    for (const name of ['Ana', 'Ben', 'Cal', 'Dee']) play('characters.create', { name, level: 3 })
    const { amount } = play('prices.quote', { key })
    play('credits.receive', { amount })
    play('credits.split', { amount })
    return play('purses.list', {}).map(({ balance }) => balance)
  })
  expect(shares).toEqual([
    [0, 1500, 1500, 1500, 1500],
    [0, 2250, 2250, 2250, 2250],
  ])
})

test('debts, payments and wages are found by the present names of both sides', () => {
  const { play, ana } = newParty()
  const id = play('characters.create', { name: 'Neebo', party: false }).id
  const other = { ref: `character:${id}` }
  play('debts.create', { holderId: ana, other, amount: 500, loan: true })
  play('recurring.create', { name: 'wages', other, amount: 10, repeat: { every: 1, unit: 'day' } })
  const found = (text) =>
    play('search.find', { text })
      .records.map(({ what }) => what)
      .sort()
  const all = ['Character', 'Debt', 'Ledger line', 'Recurring payment']
  play('characters.edit', { id, name: 'Greedo' })
  expect([found('neebo'), found('greedo')]).toEqual([[], all])
  play('history.undo', {})
  expect([found('neebo'), found('greedo')]).toEqual([all, []])
  play('characters.edit', { id: ana, name: 'Zora' })
  expect(found('zora')).toContain('Debt')
})

test('X7: an imported hero gains Destiny Points only if the block lists them', () => {
  const { play } = newCampaign()
  const hero = (name, destinyPoints) => ({ kind: 'character', name, party: true, sheet: { level: 3 }, destinyPoints })
  play('import.statBlocks', { records: [hero('Ana', undefined), hero('Ben', 0), hero('Cal', 2)] })
  const points = play('characters.party', {}).map(({ id }) => {
    play('characters.levelUp', { id })
    return play('characters.get', { id }).points.destiny
  })
  expect(points).toEqual([0, 1, 3])
})

test('X8: a session’s XP that has become a level is not paid again when it is cleared and typed anew', () => {
  const { play, sheet, ana, ben } = newParty()
  const { id } = play('sessions.current', {}).running
  const totals = () => [ana, ben].map((hero) => sheet(hero).experience.xp)
  play('sessions.edit', { id, xp: 6500 })
  play('characters.levelUp', { id: ana })
  play('sessions.edit', { id, xp: 0 })
  expect(totals()).toEqual([21_000, 15_000])
  play('sessions.edit', { id, xp: 6500 })
  expect(totals()).toEqual([21_500, 21_500])
})

test('E13, X8: filling in the rewards of an imported session pays nobody', async () => {
  const { work, play, session, sheet, ana } = importing({ 'Session 7.md': 'We robbed a Hutt.' })
  await work('import.notes')
  play('sessions.edit', { id: session(7).id, xp: 2000, credits: 9000 })
  expect([play('purses.list', {})[0].balance, sheet(ana).experience.xp]).toEqual([0, 15_000])
})

test('E15: what is paid on top of a secret debt is secret too', () => {
  const { play } = newParty()
  play('credits.receive', { amount: 5000 })
  play('debts.create', { other: { name: 'Neebo' }, amount: 800, secret: true })
  play('orders.run', { text: 'pay neebo 2000' })
  const lines = play('ledger.list', {}).filter(({ change }) => change < 0)
  expect(lines.map(({ amount, secret }) => [amount, secret])).toEqual([
    [1200, true],
    [800, true],
  ])
})
