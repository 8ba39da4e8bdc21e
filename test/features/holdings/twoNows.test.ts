import { expect, test } from 'vitest'
import { plainText } from '../../../src/main/core'
import { DAY } from '../../../src/main/rules/time'
import { newSplit } from '../../support/split'

/** Ana has flown on for 70 days, and is in play. Ben is still at the start. */
function farApart() {
  const game = newSplit()
  game.play('clock.advance', { by: '70d' })
  const balance = (name) => game.play('purses.list', {}).find((purse) => purse.name === name)?.balance
  return { ...game, balance }
}

test('T5: a payment is dated at its holder’s now, whichever group is in play', () => {
  const { play, send, ana, ben, ashore, start, balance, told } = farApart()
  play('credits.receive', { holderId: ben, amount: 500 })
  play('groups.play', { id: ashore })
  expect(balance('Ben')).toBe(500)
  expect(send('credits.pay', { holderId: ben, amount: 200 }).status).toBe('done')

  play('credits.receive', { holderId: ana, amount: 900 })
  expect(balance('Ana')).toBe(900)
  expect(play('ledger.list', { holderId: ana })).toMatchObject([{ when: { at: start + 70 * DAY }, toCome: false }])
  expect(told().join()).not.toContain('900')
})

test('T5: a debt gathers interest, falls due and is repaid by its holder’s clock', () => {
  const { play, ben, ashore, aboard, start, balance, agenda } = farApart()
  play('credits.receive', { holderId: ben, amount: 5000 })
  const terms = { holderId: ben, other: { name: 'Gorvo' }, amount: 1000, percent: 10, due: start + 10 * DAY }
  const { id } = play('debts.create', terms)
  const fresh = [{ owed: 1000, overdue: false, due: { fromNow: 'in 10 d' } }]
  expect(play('debts.list', {})).toMatchObject(fresh)
  play('groups.play', { id: ashore })
  expect(play('debts.list', {})).toMatchObject(fresh)
  expect(agenda()).toContain('Ben’s debt to Gorvo falls due in 10 d')

  play('groups.play', { id: aboard })
  play('debts.repay', { id })
  expect(balance('Ben')).toBe(4000)
  expect(play('debts.list', { closed: 5 })).toMatchObject([{ owed: 0, closed: { when: { at: start } } }])
})

test('T5: a debt of someone who is ahead can be repaid while another group is in play', () => {
  const { play, ana, ashore } = farApart()
  const { id } = play('debts.create', { holderId: ana, other: { name: 'Gorvo' }, amount: 1000, loan: true })
  play('groups.play', { id: ashore })
  play('debts.repay', { id })
  expect(play('debts.list', { closed: 5 })).toMatchObject([{ owed: 0, repaid: 1000 }])
})

test('T5: a wage starts from its holder’s now, and is paid as their group gets there', () => {
  const { play, ben, balance } = farApart()
  play('recurring.create', { holderId: ben, name: 'Wage', amount: 10, income: true, repeat: { every: 7, unit: 'day' } })
  expect(play('recurring.list', {})).toMatchObject([{ next: { fromNow: 'in 7 d' } }])
  expect(play('groups.gap', {}).lagging[0].due.map(({ text }) => plainText(text))).toContain(
    'Ben receives 10 credits for Wage',
  )
  play('groups.rejoin', {})
  expect(balance('Ben')).toBe(100)
})
