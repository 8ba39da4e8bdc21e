import { z } from 'zod'
import { command, input, telling } from '../../../core'
import { characterAt } from '../../cast/characters'
import { listingAt } from '../catalog'
import { invoker, refundRegimenFeat } from '../powers'
import { beginRegimen, completeRegimen } from './practice'

export const regimensApi = {
  /** `already` is for a foe who practised before the party came. */
  'regimens.begin': command(
    'Regimen',
    { actorId: input.id, catalogId: input.id, already: z.boolean().default(false) },
    (ctx, { actorId, catalogId, already }) => {
      const actor = invoker(ctx, actorId)
      const listing = listingAt(ctx, catalogId, 'regimen')
      telling(ctx, { secret: !actor.party }, () => (already ? completeRegimen : beginRegimen)(ctx, actor, listing))
    },
  ),

  'regimens.refund': command('Refund a feat', { actorId: input.id }, (ctx, { actorId }) =>
    refundRegimenFeat(ctx, characterAt(ctx, actorId, 'actorId')),
  ),
}
