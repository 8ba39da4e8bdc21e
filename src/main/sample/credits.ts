import type { Play } from './script'

export function borrowForTheShip(play: Play): void {
  play('debts.create', {
    other: { name: 'Gorvo the Hutt' },
    amount: 6000,
    reason: 'the Lantern’s refit',
    percent: 5,
    due: '+6mo',
    loan: true,
    secret: false,
  })
  play('credits.pay', { other: { name: 'The Takodana yards' }, amount: 3500, reason: 'the refit' })
}

export function settleAccounts(play: Play, { kira, daro, tessik }: Record<'kira' | 'daro' | 'tessik', number>): void {
  play('credits.split', { amount: 900, amongIds: [kira, daro, tessik] })
  play('debts.create', {
    holderId: kira,
    direction: 'isOwed',
    other: { ref: `character:${tessik}` },
    amount: 120,
    reason: 'a hand of sabacc',
  })
  play('recurring.create', { name: 'Bolt’s oil baths', amount: 40 })
}
