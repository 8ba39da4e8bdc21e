// U1 to U3: under a capital ship's shields, and down its trenches.
import { type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { GETTING_UNDER } from '../../../rules/capitalShips'
import { Refusal } from '../../../rules/refusal'
import { atLeast } from '../../../rules/sizes'
import { work } from '../../../rules/working'
import { type Actor, actorRows, shieldRating, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { operatorOf, sizeLinesAboard, stationCheck } from '../../cast/crew'
import { endEffects } from '../../cast/effects'
import { entry, restrict } from '../../campaign/log'
import type { Ship } from '../../cast/ships'
import { crashing, isUnder, underShields } from '../shipSystems'
import { needSkill } from '../../cast/checks'
import { shedTacticalFire } from './tacticalFire'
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

export const skimmed = entry<{ craft: Named; move: keyof typeof MOVES; ship?: Named }>('skimming', {
  topic: 'fight',
  text: ({ craft, move, ship }) => say`${craft} ${MOVES[move]} ${ship ?? 'the canyon'}.`,
})

export function needSkimmingRules(ctx: ReadCtx): void {
  if (!settingsOf(ctx).underShields)
    throw new Refusal('The rules for getting under shields are switched off for this campaign.')
}

export const isOpen = (ctx: ReadCtx, ship: Ship) => !ship.shieldsTuned || shieldRating(ctx, ship) === 0

function takesTen(ctx: Ctx, craft: Ship): boolean {
  const pilot = operatorOf(ctx, craft, 'pilot')
  const size = sizeLinesAboard(ctx, pilot, 'Pilot')
  return 10 + work([...needSkill(ctx, pilot, 'Pilot').lines, ...size]).total >= GETTING_UNDER.open
}

export function getUnder(ctx: Ctx, craft: Ship, ship: Ship, takeTen: boolean): boolean {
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
  } as const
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
export function flyTrench(ctx: Ctx, craft: Actor, entering: boolean): boolean {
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
