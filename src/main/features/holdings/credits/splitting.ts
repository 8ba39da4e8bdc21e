import { type Ctx, telling } from '../../../core'
import { creditsText } from '../../../rules/credits'
import { Refusal } from '../../../rules/refusal'
import type { Instant } from '../../../rules/time'
import { restrict } from '../../campaign/log'
import { type Actor, who } from '../../cast/actors'
import { paymentName } from './ledger'
import { moveCredits, shortfall } from './paying'
import { type Holder, holderNamed } from './purse'
import { shared } from './story'

interface Split {
  holder: Holder
  amount: number
  among: Actor[]
  reason: string
  at: Instant
  secret?: boolean
}

/** E14: equal shares in whole credits. What will not divide stays in the purse, as does its holder's own share. */
export function split(ctx: Ctx, { holder, amount, among, reason, at, secret }: Split): { each: number } {
  const takers = among.filter(({ id }) => id !== holder?.id)
  if (!takers.length) throw new Refusal('Choose someone to share it with.', 'amongIds')
  const each = Math.floor(amount / among.length)
  if (!each) throw new Refusal(`${creditsText(amount)} will not go round ${among.length}.`, 'amount')
  const short = shortfall(ctx, holder, each * takers.length, at)
  if (short) restrict(ctx, 'E14', holder?.id ?? 'party', short)
  const share = { holder, amount: -each, reason: reason || 'a share', at, secret, asks: 'never', tell: null } as const
  const causes = takers.map((otherPurse) => paymentName(moveCredits(ctx, { ...share, otherPurse })))
  const facts = { holder: holderNamed(holder), amount: each, among: among.map(who), reason }
  telling(ctx, { at, causes }, () => shared(ctx, facts))
  return { each }
}
