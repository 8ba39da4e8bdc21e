import type { ReadCtx } from '../../../core'
import { readNotation } from '../../../rules/dice'
import { DAMAGE_TYPES } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { type Completion, doubtAbout, MOST_OFFERED, type Order, orderFor, type OrderForm } from '../../campaign/orders'
import { type Actor, livingNamed } from '../actors'
import type { harmApi } from './procedures'

const order = orderFor<typeof harmApi>()

/** Reads `name amount`, and makes an order for each one who could be meant. */
function readTargets(ctx: ReadCtx, words: string, orderOn: (target: Actor, amount: string, dice: string) => Order) {
  const [, name, amount] = /^(.+) (\S+)$/.exec(words) ?? []
  if (!name || !amount) throw new Refusal('Give a name and then an amount, such as 18 or 3d6.')
  const dice = readNotation(amount).text
  const [best, ...others] = livingNamed(ctx, name)
  if (!best) throw new Refusal(`Nobody in play is named “${name}”.`)
  return {
    orders: [best, ...others].slice(0, MOST_OFFERED).map((target) => orderOn(target, amount, dice)),
    doubt: doubtAbout(name, [best, ...others]),
  }
}

const completeName =
  (hint: string) =>
  (ctx: ReadCtx, typed: string): Completion[] =>
    livingNamed(ctx, typed)
      .slice(0, MOST_OFFERED)
      .map(({ name }) => ({ text: `${name} `, hint }))

const AMOUNT_AND_TYPE = 'amount [stun or ion]'

export const harmOrders = (): OrderForm[] => [
  {
    verb: 'hit',
    hint: `name ${AMOUNT_AND_TYPE}`,
    example: 'hit kira 18 stun',
    complete: completeName(AMOUNT_AND_TYPE),
    read(ctx, words) {
      const type = DAMAGE_TYPES.find((each) => words.toLowerCase().endsWith(` ${each}`))
      const nameAndAmount = type ? words.slice(0, words.lastIndexOf(' ')) : words
      return readTargets(ctx, nameAndAmount, ({ id, name }, amount, dice) =>
        order('harm.hit', { targetIds: [id], amount, type }, `Hit ${name} for ${type ? `${dice} ${type}` : dice}`),
      )
    },
  },
  {
    verb: 'heal',
    hint: 'name amount',
    example: 'heal kira 2d6',
    complete: completeName('amount'),
    read: (ctx, words) =>
      readTargets(ctx, words, ({ id, name }, amount, dice) =>
        order('harm.heal', { targetIds: [id], amount }, `Heal ${name} for ${dice}`),
      ),
  },
]
