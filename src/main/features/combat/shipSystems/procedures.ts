import { z } from 'zod'
import { command, type Ctx, input, type Named, query, say } from '../../../core'
import { systemDefenseLines } from '../../../rules/capitalShips'
import { Refusal } from '../../../rules/refusal'
import { SIZE_NAMES } from '../../../rules/sizes'
import { work } from '../../../rules/working'
import { type Actor, needAlive, shieldRating, who } from '../../cast/actors'
import { characterAt, noForcePoint, spendForcePoint } from '../../cast/characters'
import { prolongByRound, remainingText } from '../../cast/effects'
import { entry, restrict } from '../../campaign/log'
import { inside, needStill, type Ship, shipAt } from '../../cast/ships'
import { onTheBridge, reactorCountdown, withinBlast } from './damage'
import { payPrice } from '../../holdings/credits'
import { afterWork, repairInDock, repairInField } from './repair'
import { speedOf, systemIn, systemKeyInput, systemsOf, updateSystem } from './state'

const heldOff = entry<{ who: Named; ship: Named }>('system.reactorHeld', {
  topic: 'force',
  text: ({ who, ship }) => say`${who} spends a Force Point, and ${ship}’s reactor holds for one more round.`,
})

/** E12: the price is paid when the work ends, whatever comes of it. */
function paidWork<T>(ctx: Ctx, shipId: number, work: Work, finish: (ship: Ship) => T): T | null {
  return afterWork(ctx, shipId, work.takes, (ship) => {
    payPrice(ctx, work.price ?? 0, { holder: ship, reason: 'repairs' })
    return finish(ship)
  })
}

interface Work {
  takes?: string | number
  price?: number | null
}

const workInput = { takes: input.typed.optional(), price: input.whole(0, 1e9).nullish() }

export const shipSystemsApi = {
  'shipSystems.get': query({ shipId: input.id }, (ctx, { shipId }) => {
    const ship = shipAt(ctx, shipId, 'shipId')
    const countdown = reactorCountdown.first(ctx, ship)
    const people = (among: Actor[]) => among.filter(({ kind }) => kind === 'character')
    return {
      sr: shieldRating(ctx, ship),
      speed: speedOf(ctx, ship),
      systems: systemsOf(ctx, ship).map((system) => ({
        ...system,
        defense: ship.armor === null ? null : work(systemDefenseLines(ship.armor, system.size, false)),
      })),
      onBridgeIds: onTheBridge(ctx, ship, systemIn(ctx, ship, 'bridge')).map(({ id }) => id),
      people: people(inside(ctx, ship)).map(({ id, name }) => ({ id, name })),
      holders: people(countdown ? withinBlast(ctx, ship) : []).map((hero) => ({
        id: hero.id,
        name: hero.name,
        why: noForcePoint(ctx, hero),
      })),
      countdown: countdown && !ship.slain ? remainingText(ctx, countdown) : null,
    }
  }),

  'shipSystems.edit': command(
    'Edit a system',
    {
      shipId: input.id,
      system: systemKeyInput,
      size: z.enum(SIZE_NAMES).optional(),
      reachable: z.boolean().optional(),
      maxHp: input.whole(1, 100_000).nullish(),
      crewIds: input.ids.optional(),
    },
    (ctx, { shipId, system, ...changes }) => {
      const ship = shipAt(ctx, shipId, 'shipId')
      ctx.step.about = ship.name
      updateSystem(ctx, systemIn(ctx, ship, system), changes)
    },
  ),

  /** U7: each Force Point from a hero inside adds a round. */
  'shipSystems.holdReactor': command(
    'Hold the reactor',
    { shipId: input.id, actorId: input.id },
    (ctx, { shipId, actorId }) => {
      const ship = needAlive(shipAt(ctx, shipId, 'shipId'))
      const hero = characterAt(ctx, actorId, 'actorId')
      const countdown = reactorCountdown.first(ctx, ship)
      if (!countdown) throw new Refusal(`${ship.name}’s reactor is not about to explode.`)
      if (!withinBlast(ctx, ship).some(({ id }) => id === actorId))
        restrict(ctx, 'U7', actorId, `${hero.name} is not inside ${ship.name}.`)
      spendForcePoint(ctx, hero, 'oneARound')
      prolongByRound(ctx, countdown)
      heldOff(ctx, { who: who(hero), ship: who(ship) })
    },
  ),

  'shipSystems.repair': command(
    'Repair',
    {
      shipId: input.id,
      system: z.union([z.literal('hyperdrive'), systemKeyInput]),
      dc: input.whole(0, 200),
      ...workInput,
    },
    (ctx, { shipId, system, dc, ...work }) =>
      paidWork(ctx, shipId, work, (ship) => repairInField(ctx, ship, system, dc)),
  ),

  'shipSystems.dock': command('Repair in dock', { shipId: input.id, ...workInput }, (ctx, { shipId, ...work }) => {
    needStill(ctx, shipAt(ctx, shipId, 'shipId'))
    paidWork(ctx, shipId, work, (ship) => repairInDock(ctx, ship))
  }),
}
