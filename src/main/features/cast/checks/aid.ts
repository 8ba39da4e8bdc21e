import { type Ctx, type Named, type ReadCtx, say, survey } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { AID } from '../../../rules/skills'
import { signed } from '../../../rules/words'
import { type Line, work } from '../../../rules/working'
import { type Actor, actorRows, needAlive, who } from '../actors'
import { entry } from '../../campaign/log'
import { check } from './checks'
import { state } from '../effects'
import { type RuleId } from '../../../rules/ruleIds'

export interface Aid {
  helper: Actor
  actor: Actor
  skill: string
}

/** What a tie between two characters adds: to the helper's check, and to the bonus given. */
export const aidTerms = survey<Aid, { toCheck: Line[]; toBonus: Line[] }>('aidTerms')

export function termsOfAid(ctx: ReadCtx, aid: Aid): { toCheck: Line[]; bonus: number; rule: RuleId } {
  const terms = ctx.gather(aidTerms, aid)
  const bonus = AID.bonus + work(terms.flatMap(({ toBonus }) => toBonus)).total
  return { toCheck: terms.flatMap(({ toCheck }) => toCheck), bonus, rule: terms.length ? 'C3' : 'B6' }
}

// The size of the bonus would betray a secret Chain, so it is the GM's to know.
const aided = entry<{ helper: Named; who: Named; skill: string; success: boolean }, { bonus: number }>('aid', {
  topic: 'roll',
  text: ({ helper, who, skill, success }) => say`${helper} ${success ? 'aids' : 'fails to aid'} ${who} with ${skill}.`,
  aside: ({ bonus }) => (bonus ? say`${signed(bonus)}.` : []),
})

/** B6: rolls to aid another, and returns the bonus won, if any. */
export function rollAid(ctx: Ctx, aid: Aid, helpersSkill = aid.skill): Line[] {
  const { helper, actor, skill } = aid
  if (helper.id === actor.id) throw new Refusal('Nobody can aid themselves.', 'helperId')
  const { toCheck, bonus, rule } = termsOfAid(ctx, aid)
  const key = `B6:aid:${helper.id}:${actor.id}`
  const request = { key, rule, actor: needAlive(helper), skill: helpersSkill, purpose: 'to aid', dc: AID.dc }
  const { success } = check(ctx, { ...request, extra: toCheck, aiding: true })
  aided(ctx, { helper: who(helper), who: who(actor), skill, success }, { bonus: success ? bonus : 0 })
  return success ? [{ source: `Aid from ${helper.name}`, value: bonus, rule }] : []
}

export const aidWaiting = state('aid', {
  name: 'Aid',
  naming: (helper) => say`Aid from ${helper}`,
  lasts: { until: 'turnEnd' },
  about: { rows: actorRows, whenDeleted: 'goesOn' },
})

/** Aid given ahead of the roll waits, and enters the next check with that skill. */
export function aidAhead(ctx: Ctx, aid: Aid): { success: boolean } {
  const [won] = rollAid(ctx, aid)
  if (!won) return { success: false }
  const modifier = { to: 'checks', value: won.value, when: { skill: aid.skill }, once: true } as const
  aidWaiting.begin(ctx, aid.actor, { aboutId: aid.helper.id, rule: termsOfAid(ctx, aid).rule, modifier })
  return { success: true }
}
