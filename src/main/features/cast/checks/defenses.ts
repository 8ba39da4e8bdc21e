import type { Ctx, ReadCtx } from '../../../core'
import { conditionLines } from '../../../rules/harm'
import { SIZES } from '../../../rules/sizes'
import { printedLine } from '../../../rules/skills'
import { type Line, lineIf, work, type Working } from '../../../rules/working'
import { type Actor, actorRows, needPrinted } from '../actors'
import { effectsOn, linesOf } from '../effects'

export const DEFENSES = { reflex: 'Reflex', fortitude: 'Fortitude', will: 'Will' } as const

export type Defense = keyof typeof DEFENSES

export const DEFENSE_KEYS = Object.keys(DEFENSES) as Defense[]

/** B1: someone's own penalty, and that of the ship they are in. */
export function penaltyLines(ctx: ReadCtx, actor: Actor): Line[] {
  const ship = actor.kind === 'character' ? actorRows.find(ctx, actor.aboardId) : undefined
  return [...conditionLines(actor.step), ...(ship ? conditionLines(ship.step, ship.name) : [])]
}

const bonusesTo = (ctx: ReadCtx, actor: Actor, defense: Defense) =>
  linesOf(effectsOn(ctx, actor.id, defense, 'defenses', defense === 'reflex' ? defense : 'saves'))

export function defenseOf(ctx: ReadCtx, actor: Actor, defense: Defense): Working | null {
  const printed = actor[defense]
  if (printed === null) return null
  return work([printedLine(DEFENSES[defense], printed), ...penaltyLines(ctx, actor), ...bonusesTo(ctx, actor, defense)])
}

/** B2: a printed threshold is kept as printed; otherwise it follows Fortitude and size. */
export function thresholdOf(ctx: ReadCtx, actor: Actor): Working | null {
  if (actor.threshold !== null) return work([printedLine('Threshold', actor.threshold), ...penaltyLines(ctx, actor)])
  const fortitude = defenseOf(ctx, actor, 'fortitude')
  return fortitude && work([...fortitude.lines, ...lineIf(`${actor.size} size`, SIZES[actor.size].threshold, 'B2')])
}

export function needDefense(ctx: Ctx, actor: Actor, defense: Defense): Working {
  needPrinted(ctx, actor, defense)
  return defenseOf(ctx, actor, defense)!
}

export function needThreshold(ctx: Ctx, actor: Actor): Working {
  if (actor.fortitude === null) needPrinted(ctx, actor, 'threshold')
  return thresholdOf(ctx, actor)!
}
