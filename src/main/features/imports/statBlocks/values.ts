// Reads what follows a label.
import { CREW, type CrewQuality } from '../../../rules/skills'
import { isSlip } from './labels'

const WHOLE =
  /^(?:\([^()]*\)[ :=]*)?[-+ ]*(\d{1,3}(?:[,.'’ ]\d{3})+(?!\d)|\d+)(?: ?(?:\/|of) ?(\d{1,3}(?:,\d{3})+|\d+))?/

const digits = (text: string) => Number(text.replace(/\D/g, ''))

/** A number that has no sign, and what follows it. `other` is the second of `30/45`. */
export function wholeIn(typed: string): { number: number; other?: number; rest: string } | undefined {
  // Some show their working, as `10+3+2 = 15`.
  const value = typed.replace(/^\d{1,3}(?: ?[+-] ?\d{1,3}){1,9} ?= ?/, '')
  const match = WHOLE.exec(value)
  if (!match) return undefined
  const rest = value.slice(match[0].length)
  // Hit dice are not hit points.
  if (/^(?: ?\+ ?\d{1,3})?d\d/i.test(rest)) return undefined
  return { number: digits(match[1]!), other: match[2] ? digits(match[2]) : undefined, rest }
}

/** The most that a pool holds: `30/45`, `30 (45 max)` or `6d8+18 (45)`. */
export function maximumIn(value: string): number | undefined {
  const marked = /^[\d+ -]{0,8}d[\d+ -]{1,10}\((\d{1,6})|\bmax(?:imum)?:? ?(\d{1,6})|\((\d{1,6}) max/i.exec(value)
  if (marked) return Number(marked.slice(1).find(Boolean))
  const read = wholeIn(value)
  return read && Math.max(read.number, read.other ?? 0)
}

/** `+ 18`, `-4` or `+-6`. */
export function bonusIn(value: string): number | undefined {
  const [, signs = '', number] = /^([-+ ]{0,4})(\d+)/.exec(value) ?? []
  return number === undefined ? undefined : (signs.includes('-') ? -1 : 1) * Number(number) || 0
}

/** Null for a score that the creature lacks. */
export function scoreIn(value: string): number | null | undefined {
  const score = /^[+-]\d ?\((\d+)\)/.exec(value)?.[1] ?? /^(?:- |-(?=\d\d))?(\d+)/.exec(value)?.[1]
  return score ? Number(score) : /^(?:-(?!\d)|none|n\/a)/i.test(value) ? null : undefined
}

/** A ship's speed at starship scale, or else the first speed. */
export function speedIn(value: string, ship: boolean): number | undefined {
  const scaled =
    /(?<!\d)(\d+) ?(?:sq[a-z.]{0,6})?[ ,]{0,2}\(?(?:at |in )?(?:star|space|ship)|starship scale\)?: ?(?:fly )?(\d+)/i
  const match = (ship && scaled.exec(value)) || /^\D*(\d+)(?![\d,]{0,9} ?(?:km|m\b|meter|metre|f[et]))/i.exec(value)
  return match ? Number(match[1] ?? match[2]) : /^immobile/i.test(value) ? 0 : undefined
}

const RATING = String.raw`(\d{1,3}(?:[.,]\d{1,2})?|\.\d{1,2})(?!\d|[- ]jump)`
const MARKED = String.raw`[ :=]{0,3}(?:class[ :]{0,2})?(?:x ?)?${RATING}`
const MAIN = new RegExp(String.raw`^[-( ]{0,3}${MARKED}|(?:class |\bx ?)${RATING}`, 'i')
const BACKUP = new RegExp(
  String.raw`back[- ]?up(?: hyperdrive| drive)?${MARKED}|(?<=[(,;/] ?)${MARKED}x? back[- ]?up|\( ?x ?${RATING}\)|\/ ?x ?${RATING}`,
  'i',
)

function rating(match: RegExpExecArray | null): number | undefined {
  const text = match?.slice(1).find(Boolean)
  return text ? Number(text.replace(',', '.')) : undefined
}

export function drivesIn(value: string): { hyperdrive?: number; backup?: number } {
  const text = value.replace(/\b1\/2\b|½/, '0.5').replace(/\b3\/4\b|¾/, '0.75')
  const backup = BACKUP.exec(text)
  return { hyperdrive: rating(MAIN.exec(text.slice(0, backup?.index))), backup: rating(backup) }
}

export const namesNavicomputer = (text: string): boolean =>
  !/\bno nav/i.test(text) &&
  (/\bnav[a-z]{0,9}[- ]?com/i.test(text) || text.split(/\W/).some((word) => isSlip(word.toLowerCase(), 'navicomputer')))

export const crewIn = (text: string): CrewQuality | undefined =>
  (Object.keys(CREW) as CrewQuality[]).find((quality) => text.toLowerCase().split(/\W/).includes(quality))
