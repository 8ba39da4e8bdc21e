export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`)

const numbers = new Intl.NumberFormat('en-US')

/** `12,345`. One formatter, because making one costs far more than using it. */
export const grouped = (amount: number): string => numbers.format(amount)

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${grouped(amount)} ${amount === 1 ? one : many}`

export const listOf = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`

/** A name as it is compared and searched: `Yag’Dhul` and `yagdhul` are one name. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’‘`ʼ]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()

export const includesName = (names: readonly string[], name: string): boolean =>
  names.some((each) => folded(each) === folded(name))
