// What an attack roll must meet.
import { askNumber, type Ctx } from '../../../core'
import { MANEUVER_NUMBERS } from '../../../rules/attackRolls'
import { systemDefenseLines } from '../../../rules/capitalShips'
import { type Line, lineIf, work, type Working } from '../../../rules/working'
import { type Actor, missing } from '../../cast/actors'
import { needDefense } from '../../cast/checks'
import { isMarked } from '../../cast/modifiers'
import { shipAt, shipRows } from '../../cast/ships'
import { traitAt } from '../../cast/traits'
import { isUnder, type ShipSystem } from '../shipSystems'
import { circumstancesOf } from './circumstances'
import type { Shot } from './shot'

function needArmor(ctx: Ctx, target: Actor): number {
  const question = {
    key: `printed:armor:${target.id}`,
    ...missing(target, 'armor bonus'),
    min: 0,
    max: 100,
    assume: 12,
  }
  const armor = shipAt(ctx, target.id).armor ?? askNumber(ctx, question)
  shipRows.update(ctx, target.id, { armor })
  return armor
}

function reflexAgainst(ctx: Ctx, shot: Shot, target: Actor): Working {
  const { melee, area, energy, range, aiming, opportunity, moving } = circumstancesOf(ctx, shot, [])
  const attack = { melee, area, energy, range, aiming, opportunity, moving, opponentId: shot.attacker.id }
  const sniped = isMarked(ctx, shot.shooter, 'sniper') && !melee && traitAt(ctx, 'softCover').name
  const seeingPastCover = (line: Line): Line => {
    if (line.type !== 'cover') return line
    // Which cover is best is worked out again, from those that still count.
    return { ...line, ignored: aiming ? 'the shot is aimed' : line.source === sniped ? 'Sniper' : undefined }
  }
  return work([
    ...needDefense(ctx, target, 'reflex', attack).lines.map(seeingPastCover),
    ...lineIf('Disarm', shot.terms.maneuver === 'disarm' ? MANEUVER_NUMBERS.disarm : 0, 'O11'),
  ])
}

/** Reflex; or the armor alone from under the shields (U2); or a system's own defense (U4). */
export function defenseAgainst(ctx: Ctx, shot: Shot, target: Actor, system: ShipSystem | undefined): Working {
  const { maneuver, sparingHull = false } = shot.terms
  if (maneuver === 'aid') return work([{ source: 'To aid an attack', value: MANEUVER_NUMBERS.aidAgainst, rule: 'G10' }])
  if (system) return work(systemDefenseLines(needArmor(ctx, target), system.size, sparingHull))
  if (isUnder(ctx, shot.attacker, target))
    return work([{ source: 'Armor alone, from under the shields', value: needArmor(ctx, target), rule: 'U2' }])
  return reflexAgainst(ctx, shot, target)
}
