// Commands typed into the search box.
import type { ReadCtx } from '../../../core'
import { readNotation } from '../../../rules/dice'
import { Refusal } from '../../../rules/refusal'
import { findActors } from '../../cast/actors'
import { momentsOf, nowOf, readLength } from '../../campaign/calendar'
import { looksLikeRoll } from '../../campaign/dice'

export type Order = { label: string } & (
  | { name: 'harm.hit' | 'harm.heal'; input: { targetIds: number[]; amount: string } }
  | { name: 'clock.advance'; input: { by: string } }
  | { name: 'dice.roll'; input: { notation: string } }
  | { name: 'log.note'; input: { text: string } }
)

const MOST_TARGETS = 4

function read(ctx: ReadCtx, text: string): Order[] {
  const [, verb, who = '', amount = ''] = /^(hit|heal) (.+) (\S+)$/i.exec(text) ?? []
  if (verb) {
    const name = verb.toLowerCase() === 'hit' ? ('harm.hit' as const) : ('harm.heal' as const)
    const dice = readNotation(amount).text
    const living = findActors(ctx, who).filter(({ slain }) => !slain)
    if (!living.length) throw new Refusal(`Nobody in play is named “${who}”.`)
    const label = (target: string) => `${name === 'harm.hit' ? 'Hit' : 'Heal'} ${target} for ${dice}`
    return living
      .slice(0, MOST_TARGETS)
      .map((actor) => ({ name, label: label(actor.name), input: { targetIds: [actor.id], amount } }))
  }
  if (/^note /i.test(text))
    return [{ name: 'log.note', label: 'Log this as a secret note', input: { text: text.slice('note '.length) } }]
  if (/^\+ ?[\d.]+ ?[a-z]/i.test(text) && !/\dd\d/i.test(text)) {
    const to = momentsOf(ctx)(nowOf(ctx) + readLength(ctx, text, 'text'))
    return [{ name: 'clock.advance', label: `Advance to ${to.text}`, input: { by: text } }]
  }
  return looksLikeRoll(text)
    ? [{ name: 'dice.roll', label: `Roll ${readNotation(text).text}`, input: { notation: text } }]
    : []
}

/** What the text would do as a command; or, where it is meant as one and cannot be read, why not. */
export function ordersIn(ctx: ReadCtx, text: string): { orders: Order[]; problem?: string } {
  try {
    return { orders: read(ctx, text) }
  } catch (error) {
    if (error instanceof Refusal) return { orders: [], problem: error.message }
    throw error
  }
}
