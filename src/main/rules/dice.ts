import { sum } from 'es-toolkit'
import { Refusal } from './refusal'
import { count } from './words'

/** Rolls one die. Rules take this as an argument, so that a campaign, a preview or a test can supply it. */
export type Dice = (sides: number) => number

export interface Notation {
  text: string
  /** The sides of each die, in the order that they are rolled. */
  sides: number[]
  total(faces: readonly number[]): number
  /** The least and the most that it can come to. */
  range: [number, number]
}

const DICE_LIMITS = { length: 200, dice: 200, sides: 1000, number: 1_000_000 }

type Term = Pick<Notation, 'total' | 'range'>

const constant = (value: number): Term => ({ total: () => value, range: [value, value] })

/** No die is in two terms, so the extremes of a sum or a product lie at the extremes of its parts. */
function joined(a: Term, b: Term, join: (a: number, b: number) => number): Term {
  const ends = a.range.flatMap((x) => b.range.map((y) => join(x, y)))
  return { total: (faces) => join(a.total(faces), b.total(faces)), range: [Math.min(...ends), Math.max(...ends)] }
}

const TOKEN = /\s*(?:(\d*)d(\d+|%)(?:kh?(\d+))?|(\d+)|([-+x()]))/y

/** Reads notation such as `(6d10+20)x5`, `d%` or `3d6k1` (keep the highest). It is read whole or refused. */
export function readNotation(typed: string): Notation {
  if (typed.length > DICE_LIMITS.length) throw new Refusal(`A roll can be at most ${DICE_LIMITS.length} characters.`)
  const text = typed.trim().toLowerCase().replace(/[×*]/g, 'x').replace(/[−–]/g, '-')
  const unreadable = () => new Refusal(`“${typed.trim()}” is not a roll. Try 18, 2d6+3 or (4d10+5)x2.`)
  const tokens: RegExpExecArray[] = []
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length;) {
    const token = TOKEN.exec(text)
    if (!token) throw unreadable()
    tokens.push(token)
  }

  const sides: number[] = []
  const skip = (sign: string) => tokens[0]?.[5] === sign && tokens.shift()

  function pool(amount: number, size: number, kept: number): Term {
    if (amount < 1 || size < 1 || kept < 1 || kept > amount) throw unreadable()
    if (size > DICE_LIMITS.sides) throw new Refusal(`A die can have at most ${DICE_LIMITS.sides} sides.`)
    const first = sides.length
    if (first + amount > DICE_LIMITS.dice) throw new Refusal(`A roll can have at most ${DICE_LIMITS.dice} dice.`)
    sides.push(...Array<number>(amount).fill(size))
    const highestFirst = (faces: readonly number[]) => faces.slice(first, first + amount).sort((a, b) => b - a)
    return { total: (faces) => sum(highestFirst(faces).slice(0, kept)), range: [kept, kept * size] }
  }

  function factor(): Term {
    if (skip('+')) return factor()
    if (skip('-')) return joined(constant(0), factor(), (a, b) => a - b)
    if (skip('(')) {
      const inner = series()
      if (!skip(')')) throw unreadable()
      return inner
    }
    const [, amount, size, kept, number] = tokens.shift() ?? []
    if (size) return pool(Number(amount || 1), size === '%' ? 100 : Number(size), Number(kept ?? (amount || 1)))
    if (!number) throw unreadable()
    return constant(Number(number))
  }

  function product(): Term {
    const factors = [factor()]
    while (skip('x')) factors.push(factor())
    return factors.reduce((all, each) => joined(all, each, (a, b) => a * b))
  }

  function series(): Term {
    const terms = [product()]
    // The sign is left for `factor` to read.
    while (tokens[0]?.[5] === '+' || tokens[0]?.[5] === '-') terms.push(product())
    return terms.reduce((all, each) => joined(all, each, (a, b) => a + b))
  }

  const whole = series()
  if (tokens.length) throw unreadable()
  const notation = { text: text.replace(/\s/g, '').replaceAll('x', '×'), sides, ...whole }
  if (!notation.range.every((end) => Math.abs(end) <= DICE_LIMITS.number)) {
    throw new Refusal('A roll can come to at most 1,000,000.')
  }
  return notation
}

/** Checks faces that were rolled on the table. Percentile dice showing 00 are 100. */
export function readFaces({ sides, text }: Notation, typed: readonly number[]): number[] {
  if (typed.length !== sides.length) throw new Refusal(`${text} takes ${count(sides.length, 'face')}.`)
  return sides.map((size, index) => {
    const face = size === 100 && typed[index] === 0 ? 100 : (typed[index] ?? 0)
    if (face < 1 || face > size) throw new Refusal(`A d${size} cannot show ${face}.`)
    return face
  })
}

/** Dice for previews. They alternate around the mean, so that a pool averages out. */
export function averageDice(): Dice {
  let high = true
  return (sides) => {
    high = !high
    return (high ? Math.ceil : Math.floor)((sides + 1) / 2)
  }
}

/** Nothing but dice, numbers and signs. `2d` is one too, so that it is refused and not kept as a note. */
export const looksLikeRoll = (text: string) => /^[\d\sdk%x×*()+−-]+$/i.test(text) && /\dd|d[\d%]/i.test(text)
