import type { Ctx, ReadCtx } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { SIZES } from '../../../rules/sizes'
import { printedLine } from '../../../rules/skills'
import { lineIf, work, type Working } from '../../../rules/working'
import { type Actor, needPrinted } from '../actors'
import { linesOf, modifiersTo } from '../modifiers'

export const DEFENSES = { reflex: 'Reflex', fortitude: 'Fortitude', will: 'Will' } as const

export type Defense = keyof typeof DEFENSES

export const DEFENSE_KEYS = Object.keys(DEFENSES) as Defense[]

const linesTo = (ctx: ReadCtx, actor: Actor, statistic: Defense | 'threshold') =>
  linesOf(modifiersTo(ctx, statistic, { actor })).map((line) =>
    actor.step === HELPLESS && line.value > 0 && line.type?.toLowerCase() === 'dodge'
      ? { ...line, ignored: 'the helpless cannot dodge' }
      : line,
  )

export function defenseOf(ctx: ReadCtx, actor: Actor, defense: Defense): Working | null {
  const printed = actor[defense]
  if (printed === null) return null
  return work([printedLine(DEFENSES[defense], printed), ...linesTo(ctx, actor, defense)])
}

/** B2: a printed threshold is kept as printed; otherwise it follows Fortitude and size. */
export function thresholdOf(ctx: ReadCtx, actor: Actor): Working | null {
  if (actor.threshold !== null)
    return work([printedLine('Threshold', actor.threshold), ...linesTo(ctx, actor, 'threshold')])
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
