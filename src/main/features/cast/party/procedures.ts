import { z } from 'zod'
import { command, input, query, telling } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { actorRows, needAlive, skillName } from '../actors'
import { partyGrid } from './grid'
import { checkTogether, heroesInPlay } from './together'

export const partyApi = {
  'party.grid': query({}, partyGrid),

  /** Without `actorIds`, every PC who is in play rolls. `against` makes it an opposed check. */
  'party.check': command(
    'Everyone rolls',
    {
      skill: skillName,
      actorIds: input.ids.optional(),
      dc: input.whole(0, 200).optional(),
      against: z.strictObject({ actorId: input.id, skill: skillName }).optional(),
      secret: z.boolean().default(false),
    },
    (ctx, { skill, actorIds, dc, against, secret }) => {
      const living = (id: number, field: string) => needAlive(actorRows.get(ctx, id), field)
      const named = actorIds?.map((id) => living(id, 'actorIds'))
      const actors = (named ?? heroesInPlay(ctx)).filter(({ id }) => id !== against?.actorId)
      if (!actors.length) throw new Refusal('There is nobody to roll it.', 'actorIds')
      if (against && dc !== undefined) throw new Refusal('An opposed check has no DC.', 'dc')
      const opponent = against && { actor: living(against.actorId, 'against'), skill: against.skill }
      ctx.step.about = skill
      return telling(ctx, { secret }, () =>
        checkTogether(ctx, { actors, skill, dc, against: opponent, hidden: secret }),
      )
    },
  ),
}
