// X7: what a Destiny Point buys.
import { z } from 'zod'
import { command, input, type Named, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { entry } from '../../campaign/log'
import { needAlive, who } from '../actors'
import { characterAt, characterRows, forcePointsOf } from './points'

const USES = {
  critical: 'to score a critical hit',
  miss: 'to make an attack miss',
  outOfTurn: 'to act out of turn',
  shield: 'to take the damage meant for another',
  forcePoints: 'to gain 3 Force Points',
}

export type DestinyUse = keyof typeof USES

const FORCE_POINTS_BOUGHT = 3

const spent = entry<{ who: Named; use: DestinyUse }, { left: number }>('destiny.spent', {
  topic: 'force',
  text: ({ who, use }) => say`${who} spends a Destiny Point ${USES[use]}.`,
  aside: ({ left }) => say`Now ${left}.`,
})

export const destinyApi = {
  'points.spendDestiny': command(
    'Spend a Destiny Point',
    { id: input.id, use: z.enum(Object.keys(USES) as DestinyUse[]) },
    (ctx, { id, use }) => {
      const actor = needAlive(characterAt(ctx, id, 'id'))
      const { destinyPoints, stuntPoints, levelSpent } = characterRows.get(ctx, id)
      if (!destinyPoints) throw new Refusal(`${actor.name} has no Destiny Points.`)
      characterRows.update(ctx, id, { destinyPoints: destinyPoints - 1 })
      spent(ctx, { who: who(actor), use }, { left: destinyPoints - 1 })
      if (use !== 'forcePoints') return
      // Either way, they last until the next level.
      if (forcePointsOf(ctx, actor).daily)
        characterRows.update(ctx, id, { stuntPoints: stuntPoints + FORCE_POINTS_BOUGHT })
      else characterRows.update(ctx, id, { levelSpent: levelSpent - FORCE_POINTS_BOUGHT })
    },
  ),
}
