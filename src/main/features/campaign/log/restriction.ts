import { choose, type Ctx, say } from '../../../core'
import type { RuleId } from '../../../rules/ruleIds'
import { entry } from './entry'

const overruled = entry<{ reason: string; rule: RuleId }>('rule.overruled', {
  topic: 'upkeep',
  secret: true,
  text: ({ reason, rule }) => say`The GM overrules ${rule}: ${reason}`,
})

/** A restriction of the game: it says why, and goes on only if the GM does it anyway. */
export function restrict(
  ctx: Ctx,
  rule: RuleId,
  subject: string | number,
  reason: string,
  { skippable = false } = {},
): void {
  const options = [{ value: 'anyway', label: 'Do it anyway' }] as const
  choose(ctx, {
    key: `${rule}:anyway:${subject}`,
    rule,
    title: reason,
    obstacle: 'restriction',
    options: [...options],
    assume: 'anyway',
    skippable,
  })
  overruled(ctx, { reason, rule })
}
