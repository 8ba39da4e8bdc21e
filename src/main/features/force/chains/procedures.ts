import { z } from 'zod'
import { command, input, query, type ReadCtx, telling } from '../../../core'
import { CHAIN_AID, FREE_AID_PENALTY, powersLearned } from '../../../rules/force'
import { Refusal } from '../../../rules/refusal'
import { abilityModifier, AID, USE_THE_FORCE } from '../../../rules/skills'
import { skillName, who } from '../../cast/actors'
import {
  bondRows,
  clearPerception,
  debtRows,
  debtsOf,
  linkOf,
  MEANS,
  partnersIn,
  setPerception,
  throughLink,
} from '../bonds'
import { readLength } from '../../campaign/calendar'
import { characterCardOf } from '../../cast/characters'
import { readLasting } from '../../cast/effects'
import { restrict } from '../../campaign/log'
import { suiteView } from '../powers'
import { aidAhead } from '../../cast/checks'
import { aidPartner, whyNoForceAid } from './aid'
import { endLink, retrain, takeVengeance } from './death'
import { beginLearning, type Lesson, teachable, whyNoLearning } from './learning'
import { type End, endInput, endOf, need, noLivingChain, noPerception, noStrength } from './link'
import { chainUseInput, perceiving, useThroughChain, whyNoBorrowing, whyNoSharing } from './sharedPowers'
import { LESSONS } from './tables'

/** Each thing that one partner can do now, with its cost, or with the reason why not. */
function benefitsOf(ctx: ReadCtx, end: End) {
  const aid = `+${AID.bonus + CHAIN_AID}`
  const benefits = [
    {
      id: 'aid',
      rule: 'C3',
      label: `Aid (${aid})`,
      cost: 'A standard action',
      why: noLivingChain(ctx, end.bond) ?? noStrength(end.actor),
    },
    {
      id: 'freeAid',
      rule: 'C4',
      label: `Free aid (${aid})`,
      cost: `−${-FREE_AID_PENALTY} on own Use the Force`,
      why: whyNoForceAid(ctx, end),
    },
    {
      id: 'borrow',
      rule: 'C5',
      label: 'Borrow a power',
      cost: 'A Force Point and a power',
      why: whyNoBorrowing(ctx, end),
    },
    { id: 'share', rule: 'C6', label: 'Share a power', cost: 'A Force Point', why: whyNoSharing(ctx, end) },
    { id: 'learn', rule: 'C7', label: 'Learn', cost: 'A Destiny Point, and time', why: whyNoLearning(ctx, end) },
  ] as const
  const open =
    end.bond.state === 'living' ? benefits : benefits.filter(({ id }) => id === 'learn' && end.bond.state === 'spirit')
  return end.actor.slain ? [] : [...open]
}

function sideOf(ctx: ReadCtx, end: End) {
  const { actor, bond } = end
  const wisdom = actor.abilities.wis
  return {
    ...characterCardOf(ctx, actor),
    suite: suiteView(ctx, actor).filter(({ kind }) => kind === 'power'),
    benefits: benefitsOf(ctx, end),
    teachable: Object.fromEntries(LESSONS.map((lesson) => [lesson, teachable(ctx, end, lesson)])) as Record<
      Lesson,
      string[]
    >,
    powersLearned: wisdom == null ? null : powersLearned(abilityModifier(wisdom)),
    debts: debtsOf(ctx, actor).filter(({ bondId }) => bondId === bond.id),
  }
}

export type Side = ReturnType<typeof sideOf>

export const chainsApi = {
  'chains.get': query({ id: input.id }, (ctx, { id }) => {
    const bond = bondRows.get(ctx, id)
    const [first, second] = partnersIn(ctx, bond)
    const sides: [Side, Side] = [
      sideOf(ctx, { bond, actor: first, partner: second }),
      sideOf(ctx, { bond, actor: second, partner: first }),
    ]
    return { ...linkOf(ctx, bond), aidWithheld: bond.aidWithheld, means: MEANS, sides }
  }),

  /** Aid ahead of the partner's roll. Only Use the Force can be aided as a free action. */
  'chains.aid': command(
    'Aid',
    { ...endInput, skill: skillName.default(USE_THE_FORCE), free: z.boolean().default(false) },
    (ctx, given) => {
      const end = endOf(ctx, given)
      const { skill, free } = given
      need(noLivingChain(ctx, end.bond) ?? noStrength(end.actor))
      if (free && skill !== USE_THE_FORCE)
        throw new Refusal('Only Use the Force can be aided as a free action.', 'skill')
      const apart = skill === USE_THE_FORCE && noPerception(ctx, end)
      if (apart) restrict(ctx, 'C3', end.actor.id, apart)
      return aidPartner(ctx, end, free, () => aidAhead(ctx, { helper: end.actor, actor: end.partner, skill }))
    },
  ),

  'chains.usePower': command('Use', chainUseInput, useThroughChain),

  /** C8. `none` is the GM saying that they do not perceive each other; `usual` leaves it to where they are. */
  'chains.perceive': command(
    'Perception',
    { bondId: input.id, means: z.enum([...MEANS, 'none', 'usual']), lasts: input.typed.default('removed') },
    (ctx, { bondId, means, lasts }) => {
      const bond = bondRows.get(ctx, bondId)
      need(noLivingChain(ctx, bond))
      if (means === 'usual') return clearPerception(ctx, bond)
      const by = means === 'none' ? null : means
      setPerception(ctx, bond, by, readLasting(ctx, lasts, 'lasts'))
      const [first, second] = partnersIn(ctx, bond)
      telling(ctx, throughLink(ctx, bond), () => perceiving(ctx, { who: who(first), partner: who(second), means: by }))
    },
  ),

  'chains.learn': command(
    'Learn',
    {
      ...endInput,
      lesson: z.enum(LESSONS),
      names: input.several(input.name).min(1, 'Choose what is learned.'),
      takes: input.typed,
    },
    (ctx, given) =>
      beginLearning(ctx, endOf(ctx, given), given.lesson, given.names, readLength(ctx, given.takes, 'takes')),
  ),

  'chains.withholdAid': command(
    'The spirit’s aid',
    { bondId: input.id, withheld: z.boolean() },
    (ctx, { bondId, withheld }) => {
      if (bondRows.get(ctx, bondId).state !== 'spirit') throw new Refusal('No spirit lingers on that link.')
      bondRows.update(ctx, bondId, { aidWithheld: withheld })
    },
  ),

  'chains.letGo': command('Let go', { bondId: input.id }, (ctx, { bondId }) => {
    const bond = bondRows.get(ctx, bondId)
    if (bond.state === 'ended') throw new Refusal('That link is already gone.')
    endLink(ctx, bond)
  }),

  'chains.avenge': command('Vengeance', { id: input.id }, (ctx, { id }) => takeVengeance(ctx, id)),

  'chains.retrain': command('Retrain', { id: input.id, feat: input.name }, (ctx, { id, feat }) =>
    retrain(ctx, debtRows.get(ctx, id), feat),
  ),
}
