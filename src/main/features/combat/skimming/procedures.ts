// U1 to U3: under a capital ship's shields, and down its trenches.
import { z } from 'zod'
import { command, type Ctx, input, type Named, query, type ReadCtx, say } from '../../../core'
import { GETTING_UNDER, TRENCH } from '../../../rules/capitalShips'
import { Refusal } from '../../../rules/refusal'
import { atLeast } from '../../../rules/sizes'
import { work } from '../../../rules/working'
import { type Actor, actorRows, needAlive, shieldRating, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { operatorOf, sizeLinesAboard, stationCheck } from '../../cast/crew'
import { endEffects } from '../../cast/effects'
import { entry, restrict } from '../../campaign/log'
import { type Ship, shipAt } from '../../cast/ships'
import { crashing, isUnder, underShields } from '../shipSystems'
import { fitShip } from '../stations'
import { needSkill } from '../../cast/checks'
import { layTacticalFire, shedTacticalFire } from './tacticalFire'
import { bonusTarget } from '../../cast/modifiers'
import { trenchRun } from './states'

const MOVES = {
  under: 'slips under the shields of',
  rammed: 'misjudges the approach, and rams the shields of',
  trench: 'dives into a trench of',
  holds: 'holds its line in the trench of',
  clipped: 'clips the trench wall of',
  climbs: 'climbs out of the trench of',
  away: 'pulls away from',
}

const skimmed = entry<{ craft: Named; move: keyof typeof MOVES; ship?: Named }>('skimming', {
  topic: 'fight',
  text: ({ craft, move, ship }) => say`${craft} ${MOVES[move]} ${ship ?? 'the canyon'}.`,
})

export function needSkimmingRules(ctx: ReadCtx): void {
  if (!settingsOf(ctx).underShields)
    throw new Refusal('The rules for getting under shields are switched off for this campaign.')
}

const isOpen = (ctx: ReadCtx, ship: Ship) => !ship.shieldsTuned || shieldRating(ctx, ship) === 0

function takesTen(ctx: Ctx, craft: Ship): boolean {
  const pilot = operatorOf(ctx, craft, 'pilot')
  const size = sizeLinesAboard(ctx, pilot, 'Pilot')
  return 10 + work([...needSkill(ctx, pilot, 'Pilot').lines, ...size]).total >= GETTING_UNDER.open
}

function getUnder(ctx: Ctx, craft: Ship, ship: Ship, takeTen: boolean): boolean {
  if (craft.id === ship.id || isUnder(ctx, craft, ship))
    throw new Refusal(`${craft.name} cannot get any closer to ${ship.name}.`, 'targetId')
  if (!atLeast(ship.size, 'Frigate'))
    restrict(ctx, ship.size === 'Corvette' ? 'V3' : 'U1', ship.id, `${ship.name} is too small to get under.`)
  const open = isOpen(ctx, ship)
  if (takeTen && !open) throw new Refusal(`${ship.name}’s shields are tuned, so 10 cannot be taken.`, 'takeTen')
  const request = {
    key: `U1:${craft.id}`,
    rule: 'U1',
    skill: 'Pilot',
    purpose: 'to get under the shields',
    dc: GETTING_UNDER[open ? 'open' : 'tuned'],
  }
  const success = takeTen ? takesTen(ctx, craft) : stationCheck(ctx, craft, 'pilot', request).success
  underShields.end(ctx, craft)
  trenchRun.end(ctx, craft)
  skimmed(ctx, { craft: who(craft), move: success ? 'under' : 'rammed', ship: who(ship) })
  if (!success) ctx.announce(crashing, { ship: craft, into: ship, what: 'shields' })
  else underShields.begin(ctx, craft, { aboutId: ship.id })
  shedTacticalFire(ctx, craft)
  return success
}

/** U3: a check on entering, and on each turn after. Failure is a collision, and ends the run. */
function flyTrench(ctx: Ctx, craft: Actor, entering: boolean): boolean {
  const run = trenchRun.first(ctx, craft)
  const ship = actorRows.find(ctx, run?.aboutId)
  if (!run || ship?.slain) return false
  const { success } = stationCheck(ctx, craft, 'pilot', {
    key: `U3:${craft.id}`,
    rule: 'U3',
    skill: 'Pilot',
    purpose: 'in the trench',
    dc: run.data.dc,
  })
  skimmed(ctx, {
    craft: who(craft),
    move: success ? (entering ? 'trench' : 'holds') : 'clipped',
    ship: ship && who(ship),
  })
  if (success) return true
  trenchRun.end(ctx, craft)
  ctx.announce(crashing, { ship: craft, into: ship, what: 'trench' })
  return false
}

export const keepToTrench = (ctx: Ctx, craft: Actor): void => void flyTrench(ctx, craft, false)

/** A destroyed ship has no shields to be under, and no trench to run. */
export function leaveWreck(ctx: Ctx, { victim }: { victim: Actor }): void {
  endEffects(ctx, [...underShields.about(ctx, victim), ...trenchRun.about(ctx, victim)])
}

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
