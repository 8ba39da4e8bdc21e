import type { PagesOf } from '../../../core/rulePage'
import { priceTable } from './prices'

declare module '../../../rules/ruleIds' {
  interface RulesByFeature {
    prices: 'E1' | 'E2' | 'E8' | 'E9' | 'E10' | 'E11' | 'E12' | 'E13'
  }
}

const PAY = 'The price list in Pay, on the Holdings screen. Change a price under Prices.'
const RECEIVE = 'The price list in Receive, on the Holdings screen. Change a figure under Prices.'
const TREAT = `Treat, on the patient’s sheet. ${PAY}`
const NO_TIME = 'Treating someone neither moves the clock nor pays the healer.'

export const rulePages: PagesOf<'prices'> = {
  E1: {
    title: 'The cost of living',
    text: 'A way of life costs so much a month, or it can be paid by the meal and the night.',
    rulings: [
      'A recurring cost or wage is paid when the clock reaches it, and only once, even if the clock is set back.',
      'If the purse is short, you choose whether it goes below zero or the payment is missed.',
    ],
    where: `Running costs on the Holdings screen. ${PAY}`,
    tables: priceTable('E1'),
  },
  E2: {
    title: 'Passage',
    text: 'A fare is for one passenger, and a voyage of up to 5 days. A charter is for the whole ship.',
    where: PAY,
    tables: priceTable('E2'),
  },
  E8: {
    title: 'Selling, haggling and cargo',
    text: 'Gear sells for half its price, and trade goods for all of it. Haggling moves a price by half, with Persuasion at DC 15, 20, 25 or 30 as the other side is helpful, friendly, indifferent or unfriendly. Cargo is counted by mass, in tons of 1,000 kg.',
    rulings: [
      'Haggling changes the sum that would otherwise be paid, in the party’s favour.',
      'A sale is rounded down. It goes into the seller’s purse if that is funded, and otherwise into the party’s.',
      'A ship with no cargo capacity carries anything. Loading one past its capacity asks. Only the items on the ship count, and not what those aboard carry.',
    ],
    where: `Sell, beside any item, and Cargo on a ship’s sheet. ${RECEIVE}`,
    tables: priceTable('E8'),
  },
  E9: {
    title: 'First aid and care',
    text: 'First aid takes a full round and a medpac: Treat Injury at DC 15 heals the patient’s level plus the margin, once in 24 hours. Eight hours of long-term care heal their level more than rest does, once a day. A Force trance, at DC 10, heals their level each hour.',
    rulings: [
      NO_TIME,
      'Each try at first aid uses a medpac, if they are counted: the healer’s, or else the party’s.',
      'Long-term care is given in Downtime. For a Force trance, roll the check and enter the hit points with Heal.',
    ],
    where: TREAT,
    tables: priceTable('E9'),
  },
  E10: {
    title: 'Surgery and treatment',
    text: 'Surgery takes an hour, at DC 20. It heals the patient’s level times their Constitution modifier (at least 1), and clears persistent conditions. Failing by 5 deals damage equal to their threshold.',
    rulings: [
      NO_TIME,
      'Poison, disease and radiation are only priced. Roll the check from the healer’s sheet, and remove the cause.',
    ],
    where: TREAT,
    tables: priceTable('E10'),
  },
  E11: {
    title: 'Bacta',
    text: 'A bacta tank adds the patient’s level to what surgery heals, and +5 to treating poison, disease or radiation.',
    rulings: ['Add the +5 yourself.'],
    where: TREAT,
    tables: priceTable('E11'),
  },
  E12: {
    title: 'Repairs',
    text: 'An hour with tools, and Mechanics at DC 20, mends 1d8 hit points of an object, or a droid’s level, and clears persistent conditions. One makes the check, and others may aid. Aboard a ship, its condition penalty applies.',
    rulings: [
      'Repair offers this hour and DC for a ship’s system or hyperdrive. Mend rolls for hit points, and does not move the clock.',
      'The price of a repair is paid when the work ends, whether or not it succeeds.',
    ],
    where: 'Repair, on a ship’s sheet. Mend, on a ship’s or a droid’s.',
  },
  E13: {
    title: 'Rewards',
    text: 'An encounter’s reward follows the party’s average level, and is shared among them.',
    rulings: [
      'The average is rounded down.',
      'The credits on a session’s page go into the party’s purse once it has begun, on top of whatever was received in play. Sessions that ended before Starlane had purses are not paid.',
    ],
    where: `A session’s page in the Journal. ${RECEIVE}`,
    tables: priceTable('E13'),
  },
}
