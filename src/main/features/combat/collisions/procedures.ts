import { z } from 'zod'
import { command, type Ctx, input, query, type ReadCtx } from '../../../core'
import { type Heading, HEADINGS, type Strike, STRIKES } from '../../../rules/collisions'
import { Refusal } from '../../../rules/refusal'
import { SIZE_NAMES } from '../../../rules/sizes'
import { needAlive } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { shipAt } from '../../cast/ships'
import { controlOf, loseControl, regainControl } from './control'
import { forecast } from './forecast'
import { collide, ram } from './impact'

const heading = z.enum(Object.keys(HEADINGS) as Heading[]).default('across')
const moved = input.whole(0, 10_000).nullish()
const seats = input
  .several(z.strictObject({ id: input.id, near: z.boolean().optional(), secured: z.boolean().optional() }))
  .optional()
const hazard = z
  .strictObject({ name: input.line.default(''), size: z.enum(SIZE_NAMES), strength: input.whole(0, 500) })
  .optional()

function flying(ctx: Ctx, shipId: number) {
  if (!settingsOf(ctx).collisions) throw new Refusal('Collisions and ramming are switched off in this campaign.')
  const ship = needAlive(shipAt(ctx, shipId, 'shipId'))
  ctx.step.about = ship.name
  return ship
}

function targetOf(ctx: ReadCtx, { shipId, targetId }: { shipId: number; targetId: number }) {
  if (targetId === shipId) throw new Refusal('A ship cannot hit itself.', 'targetId')
  return needAlive(shipAt(ctx, targetId, 'targetId'), 'targetId')
}

function otherShip(ctx: ReadCtx, given: { shipId: number; targetId?: number | null; hazard?: object }) {
  const { shipId, targetId } = given
  if (targetId && given.hazard) throw new Refusal('Choose a ship or a hazard, not both.', 'targetId')
  return targetId ? targetOf(ctx, { shipId, targetId }) : undefined
}

const course = { shipId: input.id, targetId: input.id.nullish(), hazard, heading }

export const collisionsApi = {
  'collisions.forecast': query({ ...course, moved }, (ctx, given) =>
    forecast(ctx, shipAt(ctx, given.shipId, 'shipId'), { ...given, target: otherShip(ctx, given) }),
  ),

  /** The ship runs into another, or is met by a hazard. With neither, it runs into a fixed obstacle. */
  'collisions.collide': command('Collision', { ...course, poisedIds: input.ids.optional(), seats }, (ctx, given) => {
    const ship = flying(ctx, given.shipId)
    const target = otherShip(ctx, given)
    const into = target ?? (given.hazard ? given.hazard.name || 'a hazard' : 'an obstacle')
    return { hit: collide(ctx, { ...given, ship, into, evading: target ? [ship, target] : [ship] }) }
  }),

  'collisions.ram': command(
    'Ram',
    { shipId: input.id, targetId: input.id, strike: z.enum(Object.keys(STRIKES) as Strike[]), heading, moved, seats },
    (ctx, given) => ({ hit: ram(ctx, flying(ctx, given.shipId), targetOf(ctx, given), given) }),
  ),

  'collisions.control': query({ shipId: input.id }, (ctx, { shipId }) => controlOf(ctx, shipAt(ctx, shipId, 'shipId'))),

  'collisions.loseControl': command('Lose control', { shipId: input.id }, (ctx, { shipId }) =>
    loseControl(ctx, flying(ctx, shipId)),
  ),

  // A ship that was left adrift can be recovered even after the rules are switched off.
  'collisions.regainControl': command('Take in hand', { shipId: input.id }, (ctx, { shipId }) =>
    regainControl(ctx, needAlive(shipAt(ctx, shipId, 'shipId'))),
  ),
}
