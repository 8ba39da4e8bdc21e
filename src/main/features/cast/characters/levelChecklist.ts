// A level's plan, as the GM reads it before saving it.
import { capitalize } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import type { Attack } from '../../../rules/attacks'
import { classesIn, DEFENSES } from '../../../rules/levels'
import { ABILITIES, ABILITY_KEYS } from '../../../rules/skills'
import { signed } from '../../../rules/words'
import type { Actor } from '../actors'
import type { LevelPlan } from './levelPlan'
import { characterRows } from './points'

const bonusText = (bonus: number | null) => (bonus === null ? null : signed(bonus))

const attackText = ({ bonus, damage }: Attack) => [bonusText(bonus), damage].filter(Boolean).join(', ')

/** Each value that would change. */
export function changesIn(ctx: ReadCtx, actor: Actor, { sheet, destinyPoint }: LevelPlan) {
  const { destinyPoints, stuntPoints } = characterRows.get(ctx, actor.id)
  const line = (what: string, from: unknown, to: unknown) => ({ what, from: String(from), to: String(to) })
  const lines = [
    line('Base attack', bonusText(actor.baseAttack), bonusText(sheet.baseAttack)),
    ...DEFENSES.map((defense) => line(capitalize(defense), actor[defense], sheet[defense])),
    line('Flat-footed', actor.flatFooted, sheet.flatFooted),
    line('Grapple', bonusText(actor.grapple), bonusText(sheet.grapple)),
    line('Challenge Level', actor.challengeLevel, sheet.challengeLevel),
    line('Threshold', actor.threshold, sheet.threshold),
    ...ABILITY_KEYS.map((key) => line(ABILITIES[key], actor.abilities[key], sheet.abilities[key])),
    ...actor.attacks.map((attack, at) => line(attack.name, attackText(attack), attackText(sheet.attacks[at]!))),
    ...actor.skills.map(({ name, printed }, at) =>
      line(name, bonusText(printed), bonusText(sheet.skills[at]!.printed)),
    ),
    line('Destiny Points', destinyPoints, destinyPoints + Number(destinyPoint)),
    line('Force Points from stunts', stuntPoints, 0),
  ]
  return lines.filter(({ from, to }) => from !== to)
}

/** The class in which the next level is likeliest to be taken: the last one on the sheet. */
export function likeliestClass(ctx: ReadCtx, { id, description }: Actor) {
  const last = classesIn(description).at(-1)
  if (!characterRows.get(ctx, id).heroic) return last?.name ?? 'Nonheroic'
  const endsWithIt = last && description.trimEnd().toLowerCase().endsWith(`${last.name} ${last.levels}`.toLowerCase())
  // Whatever follows the last class that Starlane knows is a prestige class.
  return last && (endsWithIt || !/\d\s*$/.test(description)) ? last.name : 'Other'
}
