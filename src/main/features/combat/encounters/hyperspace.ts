import type { Ctx } from '../../../core'
import { listOf } from '../../../rules/words'
import { restrict } from '../../campaign/log'
import type { Actor } from '../../cast/actors'
import { asShip, isInHyperspace } from '../../cast/ships'
import { placeInFight } from './fight'

/** A9: a ship in hyperspace fights only on the GM's word. One that is already in a fight has had it. */
export function restrictInHyperspace(ctx: Ctx, actors: Actor[]): void {
  const away = actors.filter(
    (actor) => actor.kind === 'ship' && isInHyperspace(ctx, asShip(ctx, actor)) && !placeInFight(ctx, actor.id),
  )
  if (!away[0]) return
  const reason = `${listOf(away.map(({ name }) => name))} ${away.length > 1 ? 'are' : 'is'} in hyperspace.`
  restrict(ctx, 'A9', `fight:${away[0].id}`, reason)
}
