// O13: for a Force Point, Block and Deflect protect someone adjacent. With no grid, the GM says who that is.
import { type Ctx, type ReadCtx, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { type Actor, actorRows } from '../../cast/actors'
import { endEffects, state } from '../../cast/effects'

const guarding = state('guarding', {
  name: 'Guarding',
  text: 'Close enough to Block or Deflect for them, for a Force Point.',
  rule: 'O13',
  lasts: { until: 'encounterEnd' },
  about: { rows: actorRows, whenDeleted: 'ends' },
  naming: (ally) => say`Guarding ${ally}`,
})

export function guard(ctx: Ctx, actor: Actor, ally: Actor): void {
  if (ally.id === actor.id) throw new Refusal('Choose someone else to guard.', 'allyId')
  endEffects(
    ctx,
    guarding.on(ctx, actor).filter(({ aboutId }) => aboutId === ally.id),
  )
  guarding.begin(ctx, actor, { aboutId: ally.id })
}

export const guardsOf = (ctx: ReadCtx, ally: Actor): Actor[] =>
  guarding.about(ctx, ally).map(({ actorId }) => actorRows.get(ctx, actorId))
