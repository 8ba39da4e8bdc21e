// O17: what a dogfight does to an attack.
import type { Ctx, ReadCtx } from '../../../core'
import { type Line, lineIf } from '../../../rules/working'
import { restrict } from '../../campaign/log'
import type { Actor } from '../../cast/actors'
import { postedAt } from '../../cast/crew'
import { rivalsOf } from './dogfight'
import { DOGFIGHT_PENALTY, hasShot } from './states'

/** The penalty for firing into a dogfight from outside it, which Precise Shot lifts (G3). */
export function dogfightLines(ctx: ReadCtx, attacker: Actor, target: Actor, { precise = false } = {}): Line[] {
  const rivals = rivalsOf(ctx, target)
  const outside = rivals.length > 0 && !rivals.some(({ id }) => id === attacker.id)
  return lineIf('Firing into a dogfight', outside && !precise ? DOGFIGHT_PENALTY : 0, 'O17')
}

/**
 * Holds a ship's attack to its dogfight. `gunner` is whoever fires: the ship itself, for unnamed crew.
 * `atControls` tells an unnamed pilot from an unnamed gunner.
 * Returns `swift` where this is the shot that its pilot won, which is then spent.
 */
export function fireInDogfight(
  ctx: Ctx,
  ship: Actor,
  gunner: Actor,
  target: Actor,
  atControls: boolean,
): 'swift' | undefined {
  const rivals = rivalsOf(ctx, ship)
  if (!rivals.length) return undefined
  if (!rivals.some(({ id }) => id === target.id))
    restrict(ctx, 'O17', `outside:${ship.id}`, `${ship.name} is in a dogfight, and cannot fire outside it.`)
  const pilot = postedAt(ctx, ship, 'pilot')
  if (gunner.id !== (pilot ?? ship).id) return undefined
  if (hasShot.has(ctx, ship, target)) {
    hasShot.end(ctx, ship)
    return 'swift'
  }
  if (pilot || atControls)
    restrict(ctx, 'O17', `shot:${ship.id}`, `${gunner.name} must win the dogfight’s Pilot check to fire.`)
  return undefined
}
