// The fights under way, as the clock and the groups need to know them.
import type { ReadCtx } from '../../../core'
import type { RunningFight } from '../../campaign/clock'
import { groupOfFight, openEncounters, orderOf } from '../encounters'

export const fightsRunning = (ctx: ReadCtx): RunningFight[] =>
  openEncounters(ctx)
    .filter(({ status }) => status === 'running')
    .map((encounter) => ({
      name: encounter.name,
      groupId: groupOfFight(ctx, encounter).groupId,
      fighterIds: orderOf(ctx, encounter).map(({ actorId }) => actorId),
    }))
