// An option that outlasts its attack, as Power Attack does, is a stance.
import type { Ctx, ReadCtx } from '../../../core'
import { type Actor, actorRows } from '../actors'
import { endEffects, inFight, state } from '../effects'
import type { HeldModifier } from '../modifiers'
import { findTrait } from './book'
import { readTraitLasting } from './conditions'
import type { Trait } from './trait'
import { lookUpTrait } from './views'

/** An option as someone has chosen it. Its modifiers count once for each point. */
export interface Chosen {
  option: Trait
  points: number
  opponentId?: number | null
}

export const inStance = state<{ key: string; points: number }>('stance', {
  name: 'Stance',
  lookUp: lookUpTrait,
  about: { rows: actorRows, whenDeleted: 'goesOn' },
  endsQuietly: true,
})

export const stancesOf = (ctx: ReadCtx, actor: Actor): Chosen[] =>
  inStance.on(ctx, actor).flatMap(({ data: { key, points }, aboutId }) => {
    const option = findTrait(ctx, key)
    return option ? { option, points, opponentId: aboutId } : []
  })

/** Outside a fight there is no next turn to wait for, so nothing lingers. */
export function takeStance(ctx: Ctx, actor: Actor, { option, points, opponentId }: Chosen): void {
  const { key, name, rule, lasts } = option
  if (!lasts || !inFight(ctx, actor.id)) return
  endEffects(
    ctx,
    inStance.on(ctx, actor).filter(({ data }) => data.key === key),
  )
  const aboutId = opponentId ?? undefined
  inStance.begin(ctx, actor, { data: { key, points }, label: name, rule, aboutId, lasts: readTraitLasting(ctx, lasts) })
}

export const modifiersOfChoice = ({ option, points, opponentId }: Chosen): HeldModifier[] =>
  option.modifiers.map(({ when: { chosen, ...when } = {}, ...modifier }) => ({
    ...modifier,
    value: modifier.value * points,
    // With the chosen enemy gone, it matches nobody.
    when: chosen ? { ...when, opponentId: opponentId ?? 0 } : when,
    source: option.name,
    rule: option.rule,
    traitKey: option.key,
  }))
