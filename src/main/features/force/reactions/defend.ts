// B9: Block, Deflect and Vehicular Combat.
import { type Ctx, type Named, type ReadCtx, say } from '../../../core'
import { USE_THE_FORCE } from '../../../rules/skills'
import { includesName } from '../../../rules/words'
import { type Actor, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { sizeLinesAboard } from '../../cast/crew'
import { state } from '../../cast/effects'
import { entry } from '../../campaign/log'
import { react } from '../powers'
import { check } from '../../cast/checks'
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
  const used = reaction === 'Vehicular Combat' && usedVehicularCombat.has(ctx, actor)
  return used ? `${actor.name} has used Vehicular Combat this round.` : undefined
}

const reacted = entry<{ who: Named; reaction: Reaction; negated: boolean }>('reaction', {
  topic: 'fight',
  text: ({ who, reaction, negated }) =>
    say`${who} ${negated ? 'negates' : 'fails to negate'} the attack with ${reaction}.`,
})

export interface Defending {
  actor: Actor
  reaction: Reaction
  attackRoll: number
  /** The attacker, where the two weapons can lock (F5). */
  locksWith?: Actor
  /** The blocker's weapon, where they lock only if it withstands the attacker's. */
  ifItResists?: string
}

/** B9: a check that meets the attack roll negates it. */
export function defend(ctx: Ctx, { actor, reaction, attackRoll, locksWith, ifItResists }: Defending): boolean {
  const piloting = reaction === 'Vehicular Combat'
  const extra = piloting ? sizeLinesAboard(ctx, actor, 'Pilot') : react(ctx, actor, { blocking: true })
  if (piloting) usedVehicularCombat.begin(ctx, actor)
  const request = { key: `B9:roll:${actor.id}`, rule: 'B9', actor, skill: piloting ? 'Pilot' : USE_THE_FORCE } as const
  const { success, total } = check(ctx, { ...request, purpose: `for ${reaction}`, dc: attackRoll, extra })
  reacted(ctx, { who: who(actor), reaction, negated: success })
  if (success && locksWith && reaction === 'Block' && settingsOf(ctx).saberLocks)
    settleLock(ctx, actor, locksWith, total - attackRoll, ifItResists)
  return success
}
