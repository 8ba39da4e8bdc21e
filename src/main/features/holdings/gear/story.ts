import { type Named, say, type Sentence } from '../../../core'
import { creditsText } from '../../../rules/credits'
import { times } from '../../../rules/gear'
import { grouped } from '../../../rules/words'
import { entry } from '../../campaign/log'
import { type Other, THE_PARTY } from '../credits'
import type { Keeper } from './keeper'

/** A line has one item, so that a secret one hides no other. */
interface Handled {
  keeper: Keeper
  item: Named
  count: number
}

const soMany = ({ item, count }: Handled): Sentence => say`${times(count)}${item}`

const isPlace = (keeper: Keeper): boolean => keeper?.ref.startsWith('place:') ?? false

export const gained = entry<Handled>('gear.gained', {
  topic: 'credits',
  text: (facts) => say`${facts.keeper ?? THE_PARTY} gains ${soMany(facts)}.`,
})

export const handedOver = entry<Handled & { to: Keeper }>('gear.given', {
  topic: 'credits',
  text({ to, ...facts }) {
    const { keeper } = facts
    if (isPlace(keeper)) return say`${to ?? THE_PARTY} takes ${soMany(facts)} from ${keeper}.`
    if (isPlace(to)) return say`${keeper ?? THE_PARTY} leaves ${soMany(facts)} at ${to}.`
    return say`${keeper ?? THE_PARTY} gives ${soMany(facts)} to ${to ?? 'the party'}.`
  },
})

export const found = entry<Handled>('gear.found', {
  topic: 'credits',
  text: (facts) => say`${facts.keeper ?? THE_PARTY} takes ${soMany(facts)} as loot.`,
})

export const usedUp = entry<Handled>('gear.used', {
  topic: 'credits',
  text: (facts) => say`${facts.keeper ?? THE_PARTY} uses up ${soMany(facts)}.`,
})

export const traded = entry<Handled & { selling: boolean; price: number; other?: Other }>('gear.traded', {
  topic: 'credits',
  text({ selling, price, other, ...facts }) {
    const withWhom = other && say` ${selling ? 'to' : 'from'} ${other}`
    return say`${facts.keeper ?? THE_PARTY} ${selling ? 'sells' : 'buys'} ${soMany(facts)}${withWhom} for ${creditsText(price)}.`
  },
})

export const recounted = entry<Handled & { was: number }>('gear.recounted', {
  topic: 'upkeep',
  secret: true,
  text: ({ keeper, item, count, was }) =>
    say`${keeper ?? THE_PARTY}: the count of ${item} goes from ${grouped(was)} to ${grouped(count)}.`,
})
