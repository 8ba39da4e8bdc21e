import { z } from 'zod'
import { command, type Ctx, input, query } from '../../../core'
import { actorRows, needAlive } from '../../cast/actors'
import { shipAt } from '../../cast/ships'
import { opponentsOf } from '../encounters'
import { breakAway, canDogfight, rivalsOf, seekShot, startDogfight } from './dogfight'

const flying = (ctx: Ctx, id: number, field = 'shipId') => needAlive(shipAt(ctx, id, field), field)

export const dogfightsApi = {
  /** Whom a ship is in a dogfight with, and whom it could start one with. */
  'dogfights.get': query({ shipId: input.id }, (ctx, { shipId }) => {
    const ship = shipAt(ctx, shipId, 'shipId')
    const rivals = rivalsOf(ctx, ship).map(({ id, name }) => ({ id, name }))
    const targets = (canDogfight(ship) ? opponentsOf(ctx, shipId) : []).filter(({ id }) => {
      const other = actorRows.get(ctx, id)
      return other.kind === 'ship' && canDogfight(other) && !rivals.some((rival) => rival.id === id)
    })
    return { rivals, targets }
  }),

  'dogfights.start': command(
    'Start a dogfight',
    { shipId: input.id, targetId: input.id, opportunity: z.boolean().default(false) },
    (ctx, { shipId, targetId, opportunity }) => ({
      won: startDogfight(ctx, flying(ctx, shipId), flying(ctx, targetId, 'targetId'), opportunity),
    }),
  ),

  'dogfights.attack': command(
    'Line up a shot',
    { shipId: input.id, targetId: input.id.optional() },
    (ctx, { shipId, targetId }) => ({ won: seekShot(ctx, flying(ctx, shipId), targetId) }),
  ),

  'dogfights.leave': command('Break away', { shipId: input.id }, (ctx, { shipId }) => ({
    won: breakAway(ctx, flying(ctx, shipId)),
  })),
}
