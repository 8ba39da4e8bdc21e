// The traits that someone has just now, and so their modifiers and marks.
import type { ReadCtx } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { type Actor, hpOf, isMachine } from '../actors'
import type { HeldModifier, Mark, Subject } from '../modifiers'
import { allTraits } from './book'
import { inCondition } from './conditions'
import { featsNamed, hasFeat, ranksIn } from './feats'
import { modifiersOfChoice, stancesOf } from './stances'
import type { Trait } from './trait'

type Supposed = Actor & { supposed?: string[] }

/** Someone as they would be in these conditions too, for one attack. Nothing is stored. */
export const supposing = (actor: Actor, keys: string[]): Supposed => ({ ...actor, supposed: keys })

/** N3 and N4: the bottom of the track is a condition too. */
function conditionsByTrack(actor: Actor): string[] {
  if (actor.step !== HELPLESS) return []
  return [hpOf(actor) === 0 && !isMachine(actor) ? 'unconscious' : 'helpless']
}

/** Their conditions, with those that these include, and then their feats and talents. */
function traitsHeldBy(ctx: ReadCtx, actor: Supposed): Trait[] {
  const named = inCondition.on(ctx, actor).map(({ data }) => data.key)
  const keys = new Set([...conditionsByTrack(actor), ...named, ...(actor.supposed ?? [])])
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

function modifiersOfFeat(actor: Actor, feat: Trait): HeldModifier[] {
  const ranks = Math.min(ranksIn(actor, feat.name), feat.mostRanks ?? 1)
  const choices = featsNamed(actor, feat.name).map(({ choice }) => choice)
  return modifiersOfChoice({ option: feat, points: ranks }).map((modifier) => ({
    ...modifier,
    dice: modifier.dice?.replace(/^\d+/, (dice) => String(Number(dice) * ranks)),
    weapons: choices.every(Boolean) ? choices : undefined,
  }))
}

function modifiersOfCondition(ctx: ReadCtx, actor: Actor, condition: Trait): HeldModifier[] {
  const opponentId = inCondition.on(ctx, actor).find(({ data }) => data.key === condition.key)?.aboutId
  return modifiersOfChoice({ option: condition, points: 1, opponentId })
}

export function traitModifiers(ctx: ReadCtx, { actor }: Subject): HeldModifier[] {
  const held = traitsHeldBy(ctx, actor).flatMap((trait) =>
    trait.kind === 'feat' ? modifiersOfFeat(actor, trait) : modifiersOfCondition(ctx, actor, trait),
  )
  const lingering = stancesOf(ctx, actor).flatMap(modifiersOfChoice)
  return [...held, ...lingering.filter(({ once }) => !once)]
}

export function traitMarks(ctx: ReadCtx, actor: Actor): { mark: Mark; source: string }[] {
  const traits = [...traitsHeldBy(ctx, actor), ...stancesOf(ctx, actor).map(({ option }) => option)]
  const held = traits.flatMap(({ name, marks }) => marks.map((mark) => ({ mark, source: name })))
  const has = (wanted: Mark) => held.some(({ mark }) => mark === wanted)
  // G19: being caught off guard costs Dexterity, unless Uncanny Dodge is free to work.
  if (has('uncanny') && !has('noMovement')) return held
  return held.map(({ mark, source }) => ({ mark: mark === 'offGuard' ? 'deniedDex' : mark, source }))
}
