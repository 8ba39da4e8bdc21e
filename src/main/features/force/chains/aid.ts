// C3, C4, and a spirit's aid (C14).
import { type Ctx, type Named, type ReadCtx, say, telling } from '../../../core'
import { CHAIN_AID, FREE_AID_PENALTY } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { AID, USE_THE_FORCE } from '../../../rules/skills'
import { type Line, lineIf } from '../../../rules/working'
import { type Actor, who } from '../../cast/actors'
import { bondBetween, bondsOf, isChain, partnerOf, throughLink } from '../bonds'
import type { Offer } from '../../campaign/dice'
import { state } from '../../cast/effects'
import { entry } from '../../campaign/log'
import { type Aid, rollAid, skillOf, takeAction } from '../../cast/checks'
import { type End, noLivingChain, noPerception, noStrength } from './link'

/** C3. A printed bonus is taken to be a trained one, and already to hold the training. */
export function chainAidTerms(ctx: ReadCtx, { helper, actor, skill }: Aid): { toCheck: Line[]; toBonus: Line[] }[] {
  const bond = bondBetween(ctx, helper, actor)
  if (!bond || noLivingChain(ctx, bond)) return []
  const trained = (one: Actor) => skillOf(one, skill).trained || skillOf(one, skill).printed !== null
  const toCheck = lineIf(`${actor.name}’s training`, trained(actor) && !trained(helper) ? 5 : 0, 'C3')
  return [{ toCheck, toBonus: [{ source: 'Force Chain', value: CHAIN_AID, rule: 'C3' }] }]
}

/** Why `actor` cannot aid their partner's Use the Force. */
export const whyNoForceAid = (ctx: ReadCtx, end: End): string | undefined =>
  noLivingChain(ctx, end.bond) ?? noStrength(end.actor) ?? noPerception(ctx, end)

const gaveFreeAid = state('freeAid', {
  name: 'Free aid',
  rule: 'C4',
  lasts: { until: 'turnEnd' },
  modifiers: [{ to: 'checks', value: FREE_AID_PENALTY, when: { skill: USE_THE_FORCE } }],
})

/** `give` rolls the aid. A free action (C4) costs the helper −5 afterwards, and such penalties stack. */
export function aidPartner<T>(ctx: Ctx, { bond, actor }: End, free: boolean, give: () => T): T {
  takeAction(ctx, actor, free ? 'free' : 'standard')
  const result = telling(ctx, throughLink(ctx, bond), give)
  if (free) gaveFreeAid.begin(ctx, actor)
  return result
}

const haunted = entry<{ spirit: Named; who: Named }>('chain.spiritAid', {
  topic: 'force',
  text: ({ spirit, who }) => say`The spirit of ${spirit} lends ${who} its strength.`,
})

function spiritsOffer(ctx: ReadCtx, { bond, actor: spirit, partner }: End): Offer {
  const value = isChain(ctx, bond) ? CHAIN_AID : 0
  return {
    value: `spirit:${spirit.id}`,
    label: `${spirit.name}’s spirit aids`,
    detail: `+${value}`,
    insist: value > 0,
    disabled: bond.aidWithheld ? 'The spirit withholds its aid.' : undefined,
    take(ctx) {
      telling(ctx, throughLink(ctx, bond), () => haunted(ctx, { spirit: who(spirit), who: who(partner) }))
      return [{ source: `${spirit.name}’s spirit`, value, rule: 'C14' }]
    },
  }
}

function partnersOffers(ctx: ReadCtx, end: End): Offer[] {
  const { actor: helper, partner: actor } = end
  const disabled = whyNoForceAid(ctx, end)
  let given = false
  const taking = (free: boolean) => (ctx: Ctx) => {
    if (given) throw new Refusal(`${helper.name} can aid a roll only once.`)
    given = true
    return aidPartner(ctx, end, free, () => rollAid(ctx, { helper, actor, skill: USE_THE_FORCE }))
  }
  const bonus = `+${AID.bonus + CHAIN_AID} on DC ${AID.dc}`
  const aid = {
    value: `aid:${helper.id}`,
    label: `${helper.name} aids`,
    detail: bonus,
    disabled,
    insist: true,
    take: taking(false),
  }
  const detail = `${bonus}; then −${-FREE_AID_PENALTY} on their own rolls`
  return disabled
    ? [aid]
    : [
        aid,
        { value: `freeAid:${helper.id}`, label: `${helper.name} aids as a free action`, detail, take: taking(true) },
      ]
}

/** Whenever someone rolls Use the Force, a partner who could aid is offered. A roll to aid is not itself aided. */
export function aidOffers(
  ctx: ReadCtx,
  { actor, skill, aiding }: { actor: Actor; skill: string; aiding?: boolean },
): Offer[] {
  if (skill !== USE_THE_FORCE || aiding) return []
  return bondsOf(ctx, actor).flatMap((bond) => {
    const helpers = { bond, actor: partnerOf(ctx, bond, actor), partner: actor }
    if (bond.state === 'spirit') return spiritsOffer(ctx, helpers)
    return noLivingChain(ctx, bond) ? [] : partnersOffers(ctx, helpers)
  })
}
