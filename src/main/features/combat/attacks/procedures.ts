import { z } from 'zod'
import { command, input, query } from '../../../core'
import { ATTACK_KINDS } from '../../../rules/attacks'
import { actorRows } from '../../cast/actors'
import { armsOf, togglesOf } from './arms'
import { attack } from './attack'
import { attackInput } from './input'

export const attacksApi = {
  'attacks.arms': query({ actorId: input.id }, (ctx, { actorId }) => armsOf(ctx, actorRows.get(ctx, actorId))),

  'attacks.toggles': query(
    {
      actorId: input.id,
      weapon: input.name.optional(),
      kind: z.enum(ATTACK_KINDS).default('ranged'),
      byPilot: z.boolean().default(false),
      targetId: input.id.optional(),
    },
    (ctx, { actorId, targetId, ...asked }) =>
      togglesOf(ctx, actorRows.get(ctx, actorId), asked, actorRows.find(ctx, targetId)),
  ),

  'attacks.make': command('Attack', attackInput, attack),
}
