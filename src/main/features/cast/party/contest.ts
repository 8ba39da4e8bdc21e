import type { Ctx } from '../../../core'
import type { Roll } from '../../campaign/dice'

/** B6: whether the first of two opposed rolls wins. A tie goes to the higher modifier, and then is rolled again. */
export function winsContest(ctx: Ctx, one: () => Roll, other: () => Roll, rolled = [one(), other()] as const): boolean {
  const [first, second] = rolled
  const lead = first.total - second.total || first.modifier - second.modifier
  return lead || ctx.preview ? lead >= 0 : winsContest(ctx, one, other)
}
