import { z } from 'zod'
import { command, input, type ReadCtx, telling } from '../../../core'
import { abilityModifier, ABILITY_KEYS } from '../../../rules/skills'
import { type Actor, actorRows, cardOf, conditionsOf, needAlive, skillName, who } from '../actors'
import { effectViews } from '../effects'
import { aidAhead } from './aid'
import { check, skillWorking } from './checks'
import { defenseOf, thresholdOf } from './defenses'

/** The part of a sheet that characters and ships share: what is printed, and what it comes to now. */
export function statBlockOf(ctx: ReadCtx, actor: Actor) {
  const { maxHp, threshold, reflex, fortitude, will, dr, sr, speed, baseAttack, crew, feats, talents } = actor
  const carrier = actorRows.find(ctx, actor.aboardId)
  return {
    ...cardOf(ctx, actor),
    crew,
    feats,
    talents,
    attacks: actor.attacks,
    printed: { maxHp, threshold, reflex, fortitude, will, dr, sr, speed, baseAttack },
    current: {
      threshold: thresholdOf(ctx, actor),
      reflex: defenseOf(ctx, actor, 'reflex'),
      fortitude: defenseOf(ctx, actor, 'fortitude'),
      will: defenseOf(ctx, actor, 'will'),
    },
    abilities: ABILITY_KEYS.map((key) => {
      const score = actor.abilities[key] ?? null
      return { key, score, modifier: score === null ? null : abilityModifier(score) }
    }),
    skills: actor.skills.map((skill) => ({ skill, working: skillWorking(ctx, actor, skill.name) })),
    conditions: conditionsOf(ctx, actor),
    effects: effectViews(ctx, actor),
    carrier: carrier ? who(carrier) : null,
  }
}

export type StatBlock = ReturnType<typeof statBlockOf>

export const statsApi = {
  'checks.roll': command(
    'Roll a check',
    { actorId: input.id, skill: skillName, dc: input.whole(0, 200).optional(), secret: z.boolean().default(false) },
    (ctx, { actorId, skill, dc, secret }) => {
      const actor = needAlive(actorRows.get(ctx, actorId))
      const request = { key: `B6:check:${actorId}`, rule: 'B6', actor, skill, dc, hidden: secret }
      const { total, success, working } = telling(ctx, { secret }, () => check(ctx, request))
      return { total, success, working }
    },
  ),

  'checks.aid': command('Aid', { helperId: input.id, actorId: input.id, skill: skillName }, (ctx, given) =>
    aidAhead(ctx, {
      helper: actorRows.get(ctx, given.helperId),
      actor: needAlive(actorRows.get(ctx, given.actorId)),
      skill: given.skill,
    }),
  ),
}
