import { type Named, say, sayAll, type Sentence } from '../../../core'
import { creditsText } from '../../../rules/credits'
import { entry } from '../../campaign/log'
import type { Other } from './other'
import { THE_PARTY } from './purse'

export const forText = (reason: string): string => (reason ? ` for ${reason}` : '')

/** Where `holder` is absent, it is the party. */
interface Dealt {
  holder?: Named
  amount: number
  other?: Other
  reason: string
}

export const paid = entry<Dealt>('credits.paid', {
  topic: 'credits',
  text: ({ holder, amount, other, reason }) =>
    say`${holder ?? THE_PARTY} pays ${other && say`${other} `}${creditsText(amount)}${forText(reason)}.`,
})

export const received = entry<Dealt>('credits.received', {
  topic: 'credits',
  text: ({ holder, amount, other, reason }) =>
    say`${holder ?? THE_PARTY} receives ${creditsText(amount)}${other && say` from ${other}`}${forText(reason)}.`,
})

export const shared = entry<Dealt & { among: Named[] }>('credits.shared', {
  topic: 'credits',
  text: ({ holder, amount, among, reason }): Sentence =>
    say`${holder ?? THE_PARTY} shares out ${creditsText(amount)} each to ${sayAll(among)}${forText(reason)}.`,
})

export const struckOut = entry<{ amount: number; reason: string }>('credits.struckOut', {
  topic: 'upkeep',
  secret: true,
  text: ({ amount, reason }) => say`A payment of ${creditsText(amount)}${forText(reason)} is struck from the ledger.`,
})
