import { z } from 'zod'
import { command, input, query } from '../../../core'
import { GETTING_UNDER, TRENCH } from '../../../rules/capitalShips'
import { Refusal } from '../../../rules/refusal'
import { actorRows, needAlive, who } from '../../cast/actors'
import { endEffects } from '../../cast/effects'
import { restrict } from '../../campaign/log'
import { shipAt } from '../../cast/ships'
import { underShields } from '../shipSystems'
import { fitShip } from '../stations'
import { bonusTarget } from '../../cast/modifiers'
import { layTacticalFire, shedTacticalFire } from './tacticalFire'
import { trenchRun } from './states'
import { flyTrench, getUnder, isOpen, needSkimmingRules, skimmed } from './flying'

export const skimmingApi = {
  'skimming.get': query({ shipId: input.id, targetId: input.id.nullish() }, (ctx, { shipId, targetId }) => {
    const under = underShields.first(ctx, { id: shipId })
    const run = trenchRun.first(ctx, { id: shipId })
    const host = actorRows.find(ctx, under?.aboutId)
    const open = targetId ? isOpen(ctx, shipAt(ctx, targetId, 'targetId')) : false
    return {
      under: host ? { id: host.id, name: host.name } : null,
      trenchDc: run?.data.dc ?? null,
      approach: { dc: GETTING_UNDER[open ? 'open' : 'tuned'], mayTakeTen: open },
      trench: TRENCH,
    }
  }),

  'skimming.getUnder': command(
    'Get under the shields',
    { shipId: input.id, targetId: input.id, takeTen: z.boolean().default(false) },
    (ctx, given) => {
      needSkimmingRules(ctx)
      const ship = needAlive(shipAt(ctx, given.targetId, 'targetId'), 'targetId')
      return { success: getUnder(ctx, fitShip(ctx, given.shipId), ship, given.takeTen) }
    },
  ),

  /** In the trenches of the ship that it is under, or else in a canyon. Given again, it changes the DC of a run. */
  'skimming.trench': command(
    'Trench run',
    { shipId: input.id, maneuvering: z.boolean().default(false), extraDc: input.whole(0, 100).default(0) },
    (ctx, { shipId, maneuvering, extraDc }) => {
      needSkimmingRules(ctx)
      const craft = fitShip(ctx, shipId)
      const host = actorRows.find(ctx, underShields.first(ctx, { id: shipId })?.aboutId)
      if (host && !shipAt(ctx, host.id).trenches) restrict(ctx, 'U3', host.id, `${host.name} has no trenches.`)
      const running = trenchRun.has(ctx, craft)
      const dc = TRENCH[maneuvering ? 'maneuvering' : 'still'] + extraDc
      trenchRun.end(ctx, craft)
      trenchRun.begin(ctx, craft, { data: { dc }, aboutId: host?.id })
      const success = running || flyTrench(ctx, craft, true)
      shedTacticalFire(ctx, craft)
      return { success }
    },
  ),

  /** Out of the trench first, and then out from under the shields. */
  'skimming.pullOut': command('Pull out', { shipId: input.id }, (ctx, { shipId }) => {
    const craft = shipAt(ctx, shipId, 'shipId')
    const run = trenchRun.first(ctx, craft)
    const left = run ?? underShields.first(ctx, craft)
    if (!left) throw new Refusal(`${craft.name} is in open space.`)
    const ship = actorRows.find(ctx, left.aboutId)
    endEffects(ctx, [left])
    skimmed(ctx, { craft: who(craft), move: run ? 'climbs' : 'away', ship: ship && who(ship) })
  }),

  'skimming.tacticalFire': command(
    'Tactical fire',
    {
      shipId: input.id,
      targetIds: input.ids.min(1, 'Choose who is near.'),
      applies: bonusTarget,
      value: input.modifier,
    },
    (ctx, { shipId, targetIds, ...effect }) =>
      layTacticalFire(
        ctx,
        fitShip(ctx, shipId),
        targetIds.map((id) => actorRows.get(ctx, id)),
        effect,
      ),
  ),
}
