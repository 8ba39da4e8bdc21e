import type { ReadCtx } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import type { Actor } from '../../cast/actors'
import { postedAt } from '../../cast/crew'
import { ownPlace } from '../encounters'
import { speedOf, uncontrolled } from '../shipSystems'
import { lastMove } from '../stations'

export const isUncontrolled = (ctx: ReadCtx, ship: Actor): boolean => uncontrolled.has(ctx, ship)

export const pilotIsHelpless = (ctx: ReadCtx, ship: Actor): boolean => postedAt(ctx, ship, 'pilot')?.step === HELPLESS

/** Only a ship that answers to someone can ram or evade. */
export const isGuided = (ctx: ReadCtx, ship: Actor): boolean =>
  ship.step < HELPLESS && !isUncontrolled(ctx, ship) && !pilotIsHelpless(ctx, ship)

export const lastMoveOf = (ctx: ReadCtx, ship: Actor): number | null =>
  lastMove.first(ctx, ship)?.data.squares ?? speedOf(ctx, ship)

/** K2: it has not yet moved this round, and is not flat-footed. */
export function isPoised(ctx: ReadCtx, ship: Actor): boolean {
  const place = ownPlace(ctx, ship.id)
  return place !== undefined && place.combatant.hasActed && place.combatant.movedInRound !== place.round
}
