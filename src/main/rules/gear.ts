// Counting, weighing and naming gear.
import { count, folded, grouped } from './words'

export const MOST_ITEMS = 1e9

/** E8 */
export const KG_IN_A_TON = 1000

export const massText = (kg: number): string =>
  kg < KG_IN_A_TON ? `${grouped(kg)} kg` : count(kg / KG_IN_A_TON, 'ton')

/** E8: the tons in a stat block's `Cargo 100 tons` or `Cargo: 110 kg`, if it prints either. */
export function printedCapacity(text: string): number | undefined {
  const [, figure, unit] =
    /\bcargo\W{1,4}(\d{1,3}(?:,\d{3}){1,2}|\d{1,9}(?:\.\d+)?) ?(?:metric )?(t|k)(?:g|ilo|on)/i.exec(text) ?? []
  return figure ? Number(figure.replaceAll(',', '')) / (/k/i.test(unit!) ? KG_IN_A_TON : 1) : undefined
}

/** What stands before an item's name: `2 × `, or nothing for one. */
export const times = (amount: number): string => (amount === 1 ? '' : `${grouped(amount)} × `)

const PLURALS: [ending: RegExp, singular: string][] = [
  [/(kni)ves$/i, '$1fe'],
  [/([^aeiou])ies$/i, '$1y'],
  [/(x|ch|sh|ss)es$/i, '$1'],
  [/([^su'’\s])s$/i, '$1'],
]

/** `medpacs` is a medpac, and `crates of spice` a crate of spice. */
export function singular(name: string): string {
  const headEnds = name.search(/ of | \(|$/i)
  const head = name.slice(0, headEnds)
  const plural = PLURALS.find(([ending]) => ending.test(head))
  return plural ? head.replace(...plural) + name.slice(headEnds) : name
}

/** Names with one key are the same thing. A last `e` is dropped, since `axes` does not say whether it had one. */
export const itemKey = (name: string): string => singular(folded(name)).replace(/(x|ch)e$/, '$1')
