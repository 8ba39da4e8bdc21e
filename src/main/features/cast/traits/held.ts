// The traits that someone has just now, and so their modifiers and marks.
import type { ReadCtx } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { type Actor, hpOf, isMachine } from '../actors'
import type { HeldModifier, Subject } from '../modifiers'
import { allTraits } from './book'
import { inCondition } from './conditions'
import { hasFeat } from './feats'
import type { Trait } from './trait'

/** N3 and N4: the bottom of the track is a condition too. */
function conditionsByTrack(actor: Actor): string[] {
  if (actor.step !== HELPLESS) return []
  return [hpOf(actor) === 0 && !isMachine(actor) ? 'unconscious' : 'helpless']
}

/** Their conditions, with those that these include, and then their feats and talents. */
export function traitsHeldBy(ctx: ReadCtx, actor: Actor): Trait[] {
  const keys = new Set([...conditionsByTrack(actor), ...inCondition.on(ctx, actor).map(({ data }) => data.key)])
  if (!keys.size && !actor.feats.length && !actor.talents.length) return []
  const book = allTraits(ctx)
  const feats = book.filter(({ kind, name }) => kind === 'feat' && hasFeat(actor, name))
  const conditions: Trait[] = []
  // A set's loop also visits what is added to it on the way.
  for (const key of keys) {
    const condition = book.find((trait) => trait.key === key)
    if (!condition || feats.some(({ prevents }) => prevents.includes(key))) continue
    conditions.push(condition)
    for (const included of condition.includes) keys.add(included)
  }
  return [...conditions, ...feats]
}

export const hasCondition = (ctx: ReadCtx, actor: Actor, key: string): boolean =>
  traitsHeldBy(ctx, actor).some((trait) => trait.key === key)

export const modifiersOfTrait = ({ name, rule, modifiers }: Trait): HeldModifier[] =>
  modifiers.map((modifier) => ({ ...modifier, source: name, rule }))

export const traitModifiers = (ctx: ReadCtx, { actor }: Subject): HeldModifier[] =>
  traitsHeldBy(ctx, actor).flatMap(modifiersOfTrait)

export const traitMarks = (ctx: ReadCtx, actor: Actor) =>
  traitsHeldBy(ctx, actor).flatMap(({ name, marks }) => marks.map((mark) => ({ mark, source: name })))
