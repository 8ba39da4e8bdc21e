import { z } from 'zod'
import { type Ctx, input, type ReadCtx } from '../../../core'
import { HELPLESS } from '../../../rules/harm'
import { Refusal } from '../../../rules/refusal'
import { type Actor, needAlive } from '../../cast/actors'
import { type Bond, bondRows, isChain, joins, partnerOf, perceptionOf } from '../bonds'
import { characterAt } from '../../cast/characters'

/** One partner's end of a link. */
export interface End {
  bond: Bond
  actor: Actor
  partner: Actor
}

export const endInput = { bondId: input.id, actorId: input.id }

export function endOf(ctx: Ctx, { bondId, actorId }: z.output<z.ZodObject<typeof endInput>>): End {
  const bond = bondRows.get(ctx, bondId)
  const actor = needAlive(characterAt(ctx, actorId, 'actorId'), 'actorId')
  if (!joins(bond, actor)) throw new Refusal(`${actor.name} is no part of that link.`, 'actorId')
  return { bond, actor, partner: partnerOf(ctx, bond, actor) }
}

// Each of these gives the reason why not, if there is one. The commands and the Bonds screen both ask them.

export const noLivingChain = (ctx: ReadCtx, bond: Bond): string | undefined =>
  !isChain(ctx, bond) ? 'That needs a Chain.' : bond.state === 'living' ? undefined : 'That needs a living partner.'

export const noPerception = (ctx: ReadCtx, { bond, actor, partner }: End): string | undefined =>
  perceptionOf(ctx, bond).open ? undefined : `${actor.name} does not perceive ${partner.name}.`

export const noStrength = (actor: Actor): string | undefined =>
  actor.step === HELPLESS ? `${actor.name} is helpless.` : undefined

export function need(why: string | undefined): void {
  if (why) throw new Refusal(why)
}
