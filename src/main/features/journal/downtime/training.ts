import { type Ctx, type Named, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { skillLines, untrained } from '../../../rules/skills'
import { folded, includesName } from '../../../rules/words'
import { work } from '../../../rules/working'
import { entry } from '../../campaign/log'
import { type Actor, actorRows, skillName, who } from '../../cast/actors'
import { addToSheet } from '../../force/chains'
import type { Pursuit } from './pursuit'

type Training = NonNullable<Pursuit['training']>

const trainedIn = entry<{ who: Named; skill: string }>('downtime.trained', {
  topic: 'people',
  text: ({ who, skill }) => say`${who} is now trained in ${skill}.`,
})

const skillNamed = (actor: Actor, name: string) => actor.skills.find((skill) => folded(skill.name) === folded(name))

/** A power that is known is worth learning again, for another copy. */
function isKnown(actor: Actor, { kind, name }: Training): boolean {
  if (kind === 'skill') return skillNamed(actor, name)?.trained ?? false
  return kind !== 'power' && includesName(actor[`${kind}s`], name)
}

export function needUnknown(actor: Actor, training: Training, field: string): void {
  if (isKnown(actor, training)) throw new Refusal(`${actor.name} already has ${training.name}.`, field)
}

function trainSkill(ctx: Ctx, actor: Actor, name: string): void {
  const before = skillNamed(actor, name) ?? untrained(skillName.parse(name))
  const after = { ...before, trained: true }
  const bonusOf = (skill: typeof before) => work(skillLines(skill, actor.level, 10)).total
  if (before.printed !== null) after.printed = before.printed + bonusOf(after) - bonusOf(before)
  const skills = actor.skills.includes(before)
    ? actor.skills.map((skill) => (skill === before ? after : skill))
    : [...actor.skills, after]
  actorRows.update(ctx, actor.id, { skills })
  trainedIn(ctx, { who: who(actor), skill: after.name })
}

export function completeTraining(ctx: Ctx, actor: Actor, training: Training): void {
  // A level may have brought it in the meantime.
  if (isKnown(actor, training)) return
  if (training.kind === 'skill') trainSkill(ctx, actor, training.name)
  else addToSheet(ctx, actor, training.kind, [training.name])
}
