import { z } from 'zod'
import { command, type Ctx, input, type Named, type ReadCtx, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { USE_THE_FORCE } from '../../../rules/skills'
import { includesName } from '../../../rules/words'
import { type Actor, needAlive, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { characterAt } from '../../cast/characters'
import { sizeLinesAboard } from '../../cast/crew'
import { state } from '../../cast/effects'
import { entry, restrict } from '../../campaign/log'
import { invoker, react } from '../powers'
import { check } from '../../cast/checks'
import { settleLock } from './saberLock'

const REACTIONS = ['Block', 'Deflect', 'Vehicular Combat'] as const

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

export interface Defence {
  actor: Actor
  reaction: Reaction
  attackRoll: number
  /** The attacker, where the two weapons can lock (F5). */
  locksWith?: Actor
  /** The blocker's weapon, where they lock only if it withstands the attacker's. */
  ifItResists?: string
}

/** B9: a check that meets the attack roll negates it. */
export function defend(ctx: Ctx, { actor, reaction, attackRoll, locksWith, ifItResists }: Defence): boolean {
  const piloting = reaction === 'Vehicular Combat'
  const extra = piloting ? sizeLinesAboard(ctx, actor, 'Pilot') : react(ctx, actor, { blocking: true })
  if (piloting) usedVehicularCombat.begin(ctx, actor)
  const request = { key: `B9:roll:${actor.id}`, rule: 'B9', actor, skill: piloting ? 'Pilot' : USE_THE_FORCE }
  const { success, total } = check(ctx, { ...request, purpose: `for ${reaction}`, dc: attackRoll, extra })
  reacted(ctx, { who: who(actor), reaction, negated: success })
  if (success && locksWith && reaction === 'Block' && settingsOf(ctx).saberLocks)
    settleLock(ctx, actor, locksWith, total - attackRoll, ifItResists)
  return success
}

export const reactionsApi = {
  /** F4: Use the Force rolled as a reaction for anything that is neither a power nor Block or Deflect. */
  'reactions.other': command('React', { actorId: input.id, dc: input.whole(-50, 200).nullish() }, (ctx, given) => {
    const actor = invoker(ctx, given.actorId)
    const request = { key: `F4:roll:${actor.id}`, rule: 'F4', actor, skill: USE_THE_FORCE, purpose: 'as a reaction' }
    const extra = react(ctx, actor, { blocking: false })
    const { total, success } = check(ctx, { ...request, dc: given.dc ?? undefined, extra })
    return { total, success }
  }),

  /** A reaction to an attack that was rolled at the table. */
  'reactions.defend': command(
    'React',
    {
      actorId: input.id,
      reaction: z.enum(REACTIONS),
      attackRoll: input.whole(-50, 200),
      locksWithId: input.id.nullish(),
    },
    (ctx, { actorId, reaction, attackRoll, locksWithId }) => {
      if (locksWithId === actorId) throw new Refusal('Nobody can lock blades with themselves.', 'locksWithId')
      const actor = invoker(ctx, actorId)
      const why = whyNoReaction(ctx, actor, reaction)
      if (why) restrict(ctx, 'B9', actorId, why)
      const locksWith = locksWithId ? needAlive(characterAt(ctx, locksWithId, 'locksWithId'), 'locksWithId') : undefined
      return { negated: defend(ctx, { actor, reaction, attackRoll, locksWith }) }
    },
  ),
}
