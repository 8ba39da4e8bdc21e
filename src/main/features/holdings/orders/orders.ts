import type { ReadCtx } from '../../../core'
import { creditsText } from '../../../rules/credits'
import { Refusal } from '../../../rules/refusal'
import { type Completion, MOST_OFFERED, type Order, orderFor, type OrderForm } from '../../campaign/orders'
import { type creditsApi, forText, type Holder, holderName, type Other, otherName, othersNamed } from '../credits'
import { type debtsApi, debtsBetween } from '../debts'
import { holderCalled, othersCalled, readWords } from './words'

const order = orderFor<typeof creditsApi & typeof debtsApi>()

const otherInputFor = (other: Other) => (typeof other === 'string' ? { name: other } : { ref: other.ref })

interface Sum {
  holder: Holder
  amount: number
  reason: string
}

/** A payment, after the same as a repayment where there is a debt that it could pay. */
function paymentOrders(ctx: ReadCtx, { holder, amount, reason }: Sum, paying: boolean, other?: Other): Order[] {
  const given = { holderId: holder?.id, amount, reason }
  const sum = creditsText(amount)
  const name = paying ? 'credits.pay' : 'credits.receive'
  const withOther = other ? ` ${paying ? 'to' : 'from'} ${otherName(other)}` : ''
  const label = `${holderName(holder)} ${paying ? 'pays' : 'gains'} ${sum}${withOther}${forText(reason)}`
  if (!other) return [order(name, given, label)]

  const sides = { ...given, other: otherInputFor(other) }
  const direction = paying ? 'owes' : 'isOwed'
  if (!debtsBetween(ctx, holder, other, direction).length) return [order(name, sides, label)]
  const repayment = order('debts.payDown', { ...sides, direction }, `${label}, toward the debt`)
  const apart = order(name, sides, `${label}, apart from the debt`)
  // Credits that are for something else repay nothing.
  return reason && !/\b(debts?|loans?|interest)\b/i.test(reason) ? [apart, repayment] : [repayment, apart]
}

function ordersWith(ctx: ReadCtx, typed: string | undefined, ordersFor: (other?: Other) => Order[]) {
  if (!typed) return { orders: ordersFor() }
  const { others, doubt } = othersCalled(ctx, typed)
  return { orders: others.flatMap((other) => ordersFor(other)), doubt }
}

const completeName = (ctx: ReadCtx, typed: string): Completion[] =>
  othersNamed(ctx, typed, MOST_OFFERED).map(({ name }) => ({ text: `${name} `, hint: 'amount' }))

const PAY = 'pay neebo 2000'
const GAIN = 'gain 1200 for the bounty'
const OWE = 'owe neebo 5000'

export const creditOrders = (): OrderForm[] => [
  {
    verb: 'pay',
    hint: 'name amount [from purse] [for what]',
    example: PAY,
    complete: completeName,
    read(ctx, words) {
      const { name, phrases, ...sum } = readWords(words, PAY)
      const holder = holderCalled(ctx, phrases.from ?? phrases.by)
      const payee = name || phrases.to
      if (holder && /^(the )?party$/i.test(payee ?? '')) {
        const label = `${holder.name} pays ${creditsText(sum.amount)} to the party${forText(sum.reason)}`
        return { orders: [order('credits.transfer', { ...sum, holderId: holder.id }, label)] }
      }
      return ordersWith(ctx, payee, (other) => paymentOrders(ctx, { ...sum, holder }, true, other))
    },
  },
  {
    verb: 'gain',
    hint: '[purse] amount [from name] [for what]',
    example: GAIN,
    read(ctx, words) {
      const { name, phrases, ...sum } = readWords(words, GAIN)
      const holder = holderCalled(ctx, name || (phrases.to ?? phrases.by))
      return ordersWith(ctx, phrases.from, (other) => paymentOrders(ctx, { ...sum, holder }, false, other))
    },
  },
  {
    verb: 'owe',
    hint: 'name amount [by purse] [for what]',
    example: OWE,
    complete: completeName,
    read(ctx, words) {
      const { name, phrases, ...sum } = readWords(words, OWE)
      const holder = holderCalled(ctx, phrases.by ?? phrases.from)
      return ordersWith(ctx, name || phrases.to, (other) => {
        if (!other) throw new Refusal(`Say who is owed, as in “${OWE}”.`)
        const label = `${holderName(holder)} owes ${otherName(other)} ${creditsText(sum.amount)}${forText(sum.reason)}`
        return [order('debts.create', { ...sum, holderId: holder?.id, other: otherInputFor(other) }, label)]
      })
    },
  },
]
