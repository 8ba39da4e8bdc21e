import type { Ctx } from '../../../core'
import type { RuleId } from '../../../rules/ruleIds'
import type { Actor } from '../actors'
import { check } from './checks'

/** B6: the winner of opposed checks. A tie goes to the higher modifier, and then is rolled again. */
export function opposed(ctx: Ctx, rule: RuleId, skill: string, purpose: string, a: Actor, b: Actor): Actor {
  const rolls = (actor: Actor) => check(ctx, { key: `${rule}:opposed:${actor.id}`, rule, actor, skill, purpose })
  const first = rolls(a)
  const second = rolls(b)
  const lead = first.total - second.total || first.modifier - second.modifier
  if (!lead && !ctx.preview) return opposed(ctx, rule, skill, purpose, a, b)
  return lead >= 0 ? a : b
}
