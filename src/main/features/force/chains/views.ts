import type { ReadCtx } from '../../../core'
import { CHAIN_AID, FREE_AID_PENALTY, powersLearned } from '../../../rules/force'
import { abilityModifier, AID } from '../../../rules/skills'
import { debtsOf } from '../bonds'
import { characterCardOf } from '../../cast/characters'
import { suiteView } from '../powers'
import { whyNoForceAid } from './aid'
import { type Lesson, pendingText, teachable, trainingsOf, whyNoLearning } from './learning'
import { type End, noLivingChain, noStrength } from './link'
import { whyNoBorrowing, whyNoSharing } from './sharedPowers'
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

export function sideOf(ctx: ReadCtx, end: End) {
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
    debts: debtsOf(ctx, actor).filter(({ bondId }) => bondId === bond.id && !actor.slain),
    lessons: trainingsOf(ctx, actor)
      // One whose link has been deleted shows on every other.
      .filter(({ bondId }) => (bondId ?? bond.id) === bond.id && !actor.slain)
      .map((training) => ({ id: training.id, text: pendingText(ctx, training) })),
  }
}

export type Side = ReturnType<typeof sideOf>
