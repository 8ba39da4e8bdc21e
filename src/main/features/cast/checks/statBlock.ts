import type { ReadCtx } from '../../../core'
import { ABILITY_KEYS, abilityModifier } from '../../../rules/skills'
import { traitsOf } from '../../../rules/weapons'
import { type Actor, actorRows, cardOf, conditionsOf, who } from '../actors'
import { effectViews } from '../effects'
import { skillWorking } from './checks'
import { defenseOf, thresholdOf } from './defenses'

/** The part of a sheet that characters and ships share: what is printed, and what it comes to now. */
export function statBlockOf(ctx: ReadCtx, actor: Actor) {
  const { maxHp, threshold, reflex, fortitude, will, dr, sr, speed, baseAttack, crew, feats, talents } = actor
  const { flatFooted, grapple, challengeLevel, languages, possessions } = actor
  const carrier = actorRows.find(ctx, actor.aboardId)
  return {
    ...cardOf(ctx, actor),
    crew,
    feats,
    talents,
    languages,
    possessions,
    attacks: actor.attacks,
    /** For each of `attacks`, what the sheet says or its name suggests. */
    attackTraits: actor.attacks.map((attack) => traitsOf(attack, actor.kind === 'ship')),
    printed: {
      maxHp,
      threshold,
      reflex,
      fortitude,
      will,
      dr,
      sr,
      speed,
      baseAttack,
      flatFooted,
      grapple,
      challengeLevel,
    },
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
