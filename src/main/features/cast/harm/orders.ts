import { sortBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { readNotation } from '../../../rules/dice'
import { DAMAGE_TYPES } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { type Completion, type Order, orderFor, type OrderForm } from '../../campaign/orders'
import { type Actor, findActors } from '../actors'
import type { harmApi } from './procedures'

const order = orderFor<typeof harmApi>()

const MOST_OFFERED = 4

/** 0 for the whole name, 1 for whole words of it, and 2 for parts of words. */
function looseness(typed: string, { name }: Actor): number {
  if (folded(name) === folded(typed)) return 0
  const words = folded(name).split(' ')
  const typedWords = folded(typed).split(' ')
  return typedWords.every((word) => words.includes(word)) ? 1 : 2
}

/** The closest match first. */
function livingNamed(ctx: ReadCtx, typed: string): Actor[] {
  const living = findActors(ctx, typed).filter(({ slain }) => !slain)
  return sortBy(living, [(actor) => looseness(typed, actor)])
}

function doubtAbout(typed: string, [best, ...others]: [Actor, ...Actor[]]): string | undefined {
  const rivals = others.filter((other) => looseness(typed, other) === looseness(typed, best))
  if (!rivals.length) return undefined
  if (rivals.some(({ name }) => name === best.name)) return `More than one is named “${best.name}”.`
  const names = [best, ...rivals].slice(0, MOST_OFFERED).map(({ name }) => name)
  if (rivals.length >= MOST_OFFERED) names.push('others')
  return `“${typed}” could be ${names.join(' or ')}. Type more of the name.`
}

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
