import { PRICE_KEYS } from '../../../src/main/features/holdings/prices/list'
import { type Moves, noInput, type Picker } from './picker'

const holderId = (any: Picker) => any.maybe(any.actor, 0.4)

const other = (any: Picker) => any.of([() => ({ name: any.name() }), () => ({ ref: `character:${any.character()}` })])()

const dealing = (any: Picker) => ({
  holderId: holderId(any),
  amount: any.int(1, 3000),
  reason: any.maybe(() => any.text(3)),
  date: any.maybe(() => `-${any.span()}`, 0.2),
  secret: any.maybe(any.chance, 0.3),
})

const payment = (any: Picker) => ({ ...dealing(any), other: any.maybe(() => other(any)) })

const onDate = (any: Picker) => ({ date: any.maybe(() => `-${any.span()}`) })

const openDebt = (any: Picker) => any.id('debts', 'closed_at IS NULL')

export const creditsMoves: Moves = {
  'purses.list': onDate,
  'purses.overview': onDate,
  'ledger.list': (any) => ({ holderId: holderId(any), ...onDate(any) }),
  'ledger.get': (any) => ({ id: any.id('payments') }),
  'ledger.edit': (any) => ({
    id: any.id('payments'),
    ...any.someOf({ amount: any.int(1, 3000), reason: any.text(3), date: `-${any.span()}` }),
  }),
  'ledger.delete': (any) => ({ id: any.id('payments') }),
  'credits.findOthers': (any) => ({ search: any.search() }),
  'credits.sharers': noInput,
  'credits.pay': payment,
  'credits.receive': payment,
  'credits.transfer': (any) => ({ ...dealing(any), toId: any.actor() }),
  'credits.split': (any) => ({ ...dealing(any), amongIds: any.maybe(() => any.two(any.character)) }),
  'debts.list': (any) => ({ about: any.maybe(() => `character:${any.character()}`), closed: any.int(0, 5) }),
  'debts.get': (any) => ({ id: any.id('debts') }),
  'debts.create': (any) => ({
    ...dealing(any),
    other: other(any),
    direction: any.of(['owes', 'isOwed']),
    due: any.maybe(() => `+${any.span()}`),
    percent: any.of([0, 2.5, 10]),
    loan: any.chance(),
  }),
  'debts.edit': (any) => ({
    id: any.id('debts'),
    ...any.someOf({ amount: any.int(1, 3000), reason: any.text(3), percent: any.int(0, 9), due: `+${any.span()}` }),
  }),
  'debts.repay': (any) => ({ id: openDebt(any), amount: any.maybe(() => any.int(1, 300)) }),
  'debts.payDown': (any) => {
    const debt = any.row('debts', 'closed_at IS NULL')
    return {
      holderId: any.row('purses', `id = ${debt.purse_id}`).holder_id,
      other: debt.other_ref ? { ref: debt.other_ref } : { name: debt.other_name },
      direction: debt.direction,
      amount: any.int(1, 3000),
    }
  },
  'debts.forgive': (any) => ({ id: openDebt(any) }),
  'debts.delete': (any) => ({ id: any.id('debts') }),
  'recurring.list': noInput,
  'recurring.create': (any) => ({
    holderId: holderId(any),
    name: any.name(),
    amount: any.int(1, 500),
    income: any.chance(0.3),
    other: any.maybe(() => other(any)),
    repeat: { every: any.int(1, 3), unit: any.of(['day', 'week', 'month']) },
    date: any.maybe(() => `${any.of(['+', '-'])}${any.span()}`),
    until: any.maybe(() => '+60d'),
    secret: any.maybe(any.chance, 0.3),
  }),
  'recurring.edit': (any) => ({
    id: any.id('recurring_payments'),
    ...any.someOf({ name: any.name(), amount: any.int(1, 500), until: any.of([null, '+30d']) }),
  }),
  'recurring.delete': (any) => ({ id: any.id('recurring_payments') }),
  'prices.list': noInput,
  'prices.quote': (any) => ({ key: any.of(PRICE_KEYS), quantity: any.int(1, 9), haggled: any.chance() }),
  'prices.set': (any) => ({ key: any.of(PRICE_KEYS), amount: any.of([null, any.int(0, 200)]) }),
  'shipCosts.list': noInput,
  'shipCosts.edit': (any) => ({
    shipId: any.ship(),
    ...any.someOf({ berth: any.of(['docked', 'stored', 'free']), storesLeft: any.int(0, 20), jumps: any.int(0, 25) }),
  }),
  'shipCosts.restock': (any) => ({ shipId: any.id('ship_upkeep', 'days_used > 0') }),
  'shipCosts.service': (any) => ({ shipId: any.ship(), price: any.maybe(() => any.int(0, 900)) }),
  'shipCosts.buyFuel': (any) => ({ shipId: any.ship(), units: any.int(1, 3) }),
}
