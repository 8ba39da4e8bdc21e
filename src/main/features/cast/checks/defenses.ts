import type { Ctx, ReadCtx } from '../../../core'
import { HELPLESSNESS } from '../../../rules/harm'
import { SIZES } from '../../../rules/sizes'
import { abilityModifier, printedLine } from '../../../rules/skills'
import { type Line, lineIf, work, type Working } from '../../../rules/working'
import { type Actor, needPrinted } from '../actors'
import { type Circumstances, isMarked, linesOf, markedBy, modifiersTo } from '../modifiers'

export const DEFENSES = { reflex: 'Reflex', fortitude: 'Fortitude', will: 'Will' } as const

export type Defense = keyof typeof DEFENSES

export const DEFENSE_KEYS = Object.keys(DEFENSES) as Defense[]

/** N2: the printed flat-footed value, or else the Dexterity bonus, says what is lost. N3: then Dexterity counts as 0. */
function lostDexterity(actor: Actor, cause: string, helpless: boolean): Line[] {
  const dexterity = abilityModifier(actor.abilities.dex ?? 10)
  const { reflex, flatFooted } = actor
  const lost = Math.max(0, reflex === null || flatFooted === null ? dexterity : reflex - flatFooted)
  if (!helpless) return lineIf(`${cause}: no Dexterity`, -lost, 'N2')
  return lineIf('Helpless: Dexterity 0', HELPLESSNESS.dexterity - Math.min(0, dexterity) - lost, 'N3')
}

function linesTo(ctx: ReadCtx, actor: Actor, statistic: Defense | 'threshold', against?: Circumstances): Line[] {
  const lines = linesOf(modifiersTo(ctx, statistic, { actor }, against))
  const cause = statistic === 'reflex' && markedBy(ctx, actor, 'deniedDex')
  if (!cause) return lines
  const helpless = isMarked(ctx, actor, 'helpless')
  const ignored = helpless ? 'the helpless cannot dodge' : 'they cannot dodge'
  return [
    ...lines.map((line) => (line.value > 0 && line.type?.toLowerCase() === 'dodge' ? { ...line, ignored } : line)),
    ...lostDexterity(actor, cause, helpless),
  ]
}

/** A defense as it stands now. `against` brings in what holds only against some attacks. */
export function defenseOf(ctx: ReadCtx, actor: Actor, defense: Defense, against?: Circumstances): Working | null {
  const printed = actor[defense]
  if (printed === null) return null
  return work([printedLine(DEFENSES[defense], printed), ...linesTo(ctx, actor, defense, against)])
}

/** B2: a printed threshold is kept as printed; otherwise it follows Fortitude and size. */
export function thresholdOf(ctx: ReadCtx, actor: Actor): Working | null {
  if (actor.threshold !== null)
    return work([printedLine('Threshold', actor.threshold), ...linesTo(ctx, actor, 'threshold')])
  const fortitude = defenseOf(ctx, actor, 'fortitude')
  if (!fortitude) return null
  // The condition track tells on both numbers, and is in Fortitude already.
  const own = linesTo(ctx, actor, 'threshold').filter(({ rule }) => rule !== 'B1')
  return work([...fortitude.lines, ...lineIf(`${actor.size} size`, SIZES[actor.size].threshold, 'B2'), ...own])
}

export function needDefense(ctx: Ctx, actor: Actor, defense: Defense, against?: Circumstances): Working {
  needPrinted(ctx, actor, defense)
  return defenseOf(ctx, actor, defense, against)!
}

export function needThreshold(ctx: Ctx, actor: Actor): Working {
  if (actor.fortitude === null) needPrinted(ctx, actor, 'threshold')
  return thresholdOf(ctx, actor)!
}
