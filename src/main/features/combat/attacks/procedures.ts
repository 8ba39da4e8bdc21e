import { command, input, query } from '../../../core'
import { actorRows } from '../../cast/actors'
import { postedAt } from '../../cast/crew'
import { opponentsOf } from '../encounters'
import { attackInput, bonusNow, isCapital } from './shot'
import { attack } from './attack'

export const attacksApi = {
  'attacks.arms': query({ actorId: input.id }, (ctx, { actorId }) => {
    const actor = actorRows.get(ctx, actorId)
    const { name, kind, attacks } = actor
    const pilotAlone =
      kind === 'ship' &&
      postedAt(ctx, actor, 'pilot') &&
      !attacks.some((each) => postedAt(ctx, actor, `weapon:${each.name}`))
    return {
      name,
      kind,
      attacks: attacks.map((weapon) => ({ ...weapon, bonusNow: bonusNow(ctx, actor, weapon) })),
      pilotFires: Boolean(pilotAlone) && !isCapital(actor),
      opponents: opponentsOf(ctx, actorId),
    }
  }),

  'attacks.make': command('Attack', attackInput, attack),
}
