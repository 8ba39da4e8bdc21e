// A character's Move, where distance is kept. A ship moves from its pilot's station.
import type { Ctx, ReadCtx } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { work } from '../../../rules/working'
import { restrict } from '../../campaign/log'
import { type Actor, actorRows, needAlive, needPrinted, restrictIfHelpless } from '../../cast/actors'
import { takeAction } from '../../cast/checks'
import { isMarked, linesOf, modifiersTo } from '../../cast/modifiers'
import { type Heading, moving, shift } from './distance'
import type { Combatant } from './fight'
import { squadOf } from './squads'

/** The last step before helplessness halves it (B1), and so does blindness (N8). */
export function speedOnFoot(ctx: ReadCtx, actor: Actor): number | null {
  if (actor.speed === null) return null
  if (actor.step === HELPLESS) return 0
  const speed = Math.max(0, actor.speed + work(linesOf(modifiersTo(ctx, 'speed', { actor }))).total)
  const halved = actor.step === HELPLESS - 1 || isMarked(ctx, actor, 'halfSpeed')
  return halved ? Math.floor(speed / 2) : speed
}

export interface Move {
  heading: Heading
  /** By default, their whole speed. */
  squares?: number
  /** Their squad stays where it is. */
  alone: boolean
}

export function moveOnFoot(ctx: Ctx, combatant: Combatant, { heading, squares, alone }: Move): void {
  const leader = needAlive(actorRows.get(ctx, combatant.actorId))
  if (leader.kind === 'ship') throw new Refusal(`${leader.name} moves from its pilot’s station.`)
  ctx.step.about = leader.name
  restrictIfHelpless(ctx, leader)
  for (const actor of alone ? [leader] : squadOf(ctx, leader)) {
    needPrinted(ctx, actor, 'speed')
    const speed = speedOnFoot(ctx, actor) ?? 0
    if ((squares ?? 0) > speed || !speed) restrict(ctx, 'O3', actor.id, `${actor.name}’s speed is ${speed}.`)
    ctx.announce(moving, actor)
    takeAction(ctx, actor, 'move')
    shift(ctx, actor, heading, squares ?? speed)
  }
}
