// The money and gear of a generated campaign.
import type { Play } from '../../../src/main/sample/script'
import type { Chance } from '../../support/chance'
import { repeat } from './repeat'

const EACH_SESSION = { payments: 48, items: 5 }

const COMMON_GEAR = ['Medpac', 'Comlink', 'Blaster pistol', 'Frag grenade', 'Datapad', 'Vibroblade']

/** The party's debts that stand open. Each new one pays off the oldest. */
const OPEN_DEBTS = 4

export function holdingsOf(play: Play, any: Chance, { characters, pcs }: Record<'characters' | 'pcs', number[]>) {
  const debts: number[] = []
  for (const holderId of [undefined, ...pcs]) play('credits.receive', { holderId, amount: 500_000 })
  play('recurring.create', { name: 'Hangar rent', amount: 300, repeat: { every: 1, unit: 'week' } })

  /** Half of the ledger is the party's own purse. A little more comes in than goes out. */
  function deal(): void {
    const pays = any.chance(0.7)
    play(pays ? 'credits.pay' : 'credits.receive', {
      holderId: any.maybe(() => any.of(pcs)),
      amount: any.int(1, pays ? 300 : 1000),
      other: any.maybe(() => ({ name: any.name() })),
      reason: any.word(),
      secret: any.chance(0.05),
    })
  }

  function borrow(): void {
    const other = { ref: `character:${any.of(characters.slice(pcs.length))}` }
    debts.push(play('debts.create', { other, direction: 'owes', amount: any.int(100, 2000), percent: 2.5 }).id)
    if (debts.length > OPEN_DEBTS) play('debts.repay', { id: debts.shift()! })
  }

  /** One item in twenty stays with the party. The rest are with those whom it has met. */
  function gain(): void {
    const keeper = `character:${any.of(any.chance(0.05) ? pcs : characters)}`
    const name = any.chance() ? any.of(COMMON_GEAR) : any.name()
    play('gear.add', { keeper, name, count: any.int(1, 3), cost: any.int(5, 900), secret: any.chance(0.1) })
  }

  return {
    playSession(): void {
      repeat(EACH_SESSION.payments, deal)
      borrow()
      repeat(EACH_SESSION.items, gain)
    },
  }
}
