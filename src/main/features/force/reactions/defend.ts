// B9: Block, Deflect and Vehicular Combat.
import { type Ctx, type Named, type ReadCtx, say, skippably } from '../../../core'
import { USE_THE_FORCE } from '../../../rules/skills'
import { includesName } from '../../../rules/words'
import { type Actor, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { sizeLinesAboard } from '../../cast/crew'
import { state } from '../../cast/effects'
import { entry } from '../../campaign/log'
import { react } from '../powers'
import { check, hasLostEveryBlade } from '../../cast/checks'
import { isMarked } from '../../cast/modifiers'
import { hasFeat } from '../../cast/traits'
import { settleLock } from './saberLock'

export const REACTIONS = ['Block', 'Deflect', 'Vehicular Combat'] as const

export type Reaction = (typeof REACTIONS)[number]

const usedVehicularCombat = state('vehicularCombat', {
  name: 'Vehicular Combat used',
  rule: 'B9',
  lasts: { until: 'turnStart' },
})

/** Why someone cannot make a reaction, if they cannot. */
export function whyNoReaction(ctx: ReadCtx, actor: Actor, reaction: Reaction): string | undefined {
  if (!includesName([...actor.talents, ...actor.feats], reaction)) return `${actor.name} does not have ${reaction}.`
  if (reaction !== 'Vehicular Combat' && hasLostEveryBlade(ctx, actor)) return `${actor.name} has been disarmed.`
  const used = reaction === 'Vehicular Combat' && usedVehicularCombat.has(ctx, actor)
  return used ? `${actor.name} has used Vehicular Combat this round.` : undefined
}

/** O13: the flat-footed and the helpless cannot Block, Deflect or Negate Energy. */
export const isOffGuard = (ctx: ReadCtx, actor: Actor): boolean => actor.slain || isMarked(ctx, actor, 'noReactions')

const reacted = entry<{ who: Named; reaction: Reaction; negated: boolean; evades?: boolean }>('reaction', {
  topic: 'fight',
  text: ({ who, reaction, negated, evades }) => {
    const verb = evades ? 'blunt' : 'negate'
    return say`${who} ${negated ? `${verb}s` : `fails to ${verb}`} the attack with ${reaction}.`
  },
})

export interface Defending {
  actor: Actor
  reaction: Reaction
  attackRoll: number
  /** The attacker, where the two weapons can lock (F5). */
  locksWith?: Actor
  /** The blocker's weapon, where they lock only if it withstands the attacker's. */
  ifItResists?: string
  /** O13: a success only acts as Evasion. */
  evades?: boolean
}

/** B9: a check that meets the attack roll negates it. */
export function defend(ctx: Ctx, { actor, reaction, attackRoll, locksWith, ifItResists, evades }: Defending): boolean {
  const piloting = reaction === 'Vehicular Combat'
  const extra = piloting ? sizeLinesAboard(ctx, actor, 'Pilot') : react(ctx, actor, { blocking: true })
  if (piloting) usedVehicularCombat.begin(ctx, actor)
  const request = { key: `B9:roll:${actor.id}`, rule: 'B9', actor, skill: piloting ? 'Pilot' : USE_THE_FORCE } as const
  let { success, total } = check(ctx, { ...request, purpose: `for ${reaction}`, dc: attackRoll, extra })
  if (!success && !piloting && hasFeat(actor, 'Soresu')) {
    const again = { ...request, key: `G18:roll:${actor.id}`, purpose: `for ${reaction}, again with Soresu` }
    skippably(ctx, () => ({ success, total } = check(ctx, { ...again, dc: attackRoll, extra })))
  }
  reacted(ctx, { who: who(actor), reaction, negated: success, evades })
  if (success && locksWith && reaction === 'Block' && settingsOf(ctx).saberLocks)
    settleLock(ctx, actor, locksWith, total - attackRoll, ifItResists)
  return success
}
