import { z } from 'zod'
import { command, input } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { USE_THE_FORCE } from '../../../rules/skills'
import { needAlive } from '../../cast/actors'
import { characterAt } from '../../cast/characters'
import { restrict } from '../../campaign/log'
import { invoker, react } from '../powers'
import { check } from '../../cast/checks'
import { defend, isOffGuard, REACTIONS, whyNoReaction } from './defend'
import { guard } from './guarding'

export const reactionsApi = {
  /** F4: Use the Force rolled as a reaction for anything that is neither a power nor Block or Deflect. */
  'reactions.other': command('React', { actorId: input.id, dc: input.whole(-50, 200).nullish() }, (ctx, given) => {
    const actor = invoker(ctx, given.actorId)
    const request = {
      key: `F4:roll:${actor.id}`,
      rule: 'F4',
      actor,
      skill: USE_THE_FORCE,
      purpose: 'as a reaction',
    } as const
    const extra = react(ctx, actor, { blocking: false })
    const { total, success } = check(ctx, { ...request, dc: given.dc ?? undefined, extra })
    return { total, success }
  }),

  'reactions.guard': command('Guard', { actorId: input.id, allyId: input.id }, (ctx, { actorId, allyId }) =>
    guard(
      ctx,
      needAlive(characterAt(ctx, actorId, 'actorId')),
      needAlive(characterAt(ctx, allyId, 'allyId'), 'allyId'),
    ),
  ),

  /** A reaction to an attack that was rolled at the table. */
  'reactions.defend': command(
    'React',
    {
      actorId: input.id,
      reaction: z.enum(REACTIONS),
      attackRoll: input.whole(-50, 200),
      locksWithId: input.id.nullish(),
    },
    (ctx, { actorId, reaction, attackRoll, locksWithId }) => {
      if (locksWithId === actorId) throw new Refusal('Nobody can lock blades with themselves.', 'locksWithId')
      const actor = invoker(ctx, actorId)
      const why = whyNoReaction(ctx, actor, reaction)
      if (why) restrict(ctx, 'B9', actorId, why)
      if (isOffGuard(ctx, actor) && actor.step !== HELPLESS)
        restrict(ctx, 'O13', actorId, `${actor.name} is caught off guard.`, { skippable: true })
      const locksWith = locksWithId ? needAlive(characterAt(ctx, locksWithId, 'locksWithId'), 'locksWithId') : undefined
      return { negated: defend(ctx, { actor, reaction, attackRoll, locksWith }) }
    },
  ),
}
