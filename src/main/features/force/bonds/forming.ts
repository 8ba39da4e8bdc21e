// C1 and C2: how Bonds and Chains begin, and go with a deleted partner.
import { z } from 'zod'
import { type Ctx, input, type Named, say, telling } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import type { Instant } from '../../../rules/time'
import { type Actor, needAlive, who } from '../../cast/actors'
import { readPast } from '../../campaign/calendar'
import { settingsOf } from '../../campaign/settings'
import { characterAt } from '../../cast/characters'
import { entry, restrict } from '../../campaign/log'
import { setSecret } from '../../campaign/secrets'
import { deleteRecord } from '../../campaign/records'
import { type Bond, bondBetween, bondName, bondRows, bondsOf, partnersById, partnersIn, throughLink } from './bond'
import { fillHollow, oweFeat, syncChainFeat } from './feats'
import { RELATIONS } from './tables'

export interface Pair {
  first: Named
  second: Named
  /** Set where the link is older than its entry. */
  since?: Instant
}

const bonded = entry<Pair & { relation: string }>('bond.formed', {
  topic: 'force',
  text: ({ first, second, relation, since }, moment) =>
    since === undefined
      ? say`A Force Bond forms between ${first} and ${second}, ${relation}.`
      : say`${first} and ${second}, ${relation}, have shared a Force Bond since ${moment(since).day}.`,
})

const chained = entry<Pair>('chain.forged', {
  topic: 'force',
  text: ({ first, second, since }, moment) =>
    since === undefined
      ? say`The Bond between ${first} and ${second} deepens into a Force Chain.`
      : say`${first} and ${second} have shared a Force Chain since ${moment(since).day}.`,
})

export function pairOf(ctx: Ctx, bond: Bond, at?: Instant): Pair {
  const [first, second] = partnersIn(ctx, bond)
  return { first: who(first), second: who(second), since: at === readPast(ctx, undefined, 'date') ? undefined : at }
}

export function forgeChain(ctx: Ctx, bond: Bond, at: Instant, owingIds: number[]): void {
  if (!settingsOf(ctx).chains) throw new Refusal('Force Chains are switched off for this campaign.', 'chain')
  if (bond.state !== 'living') throw new Refusal('Only a living Bond can deepen into a Chain.')
  if (bond.chainedAt !== null) throw new Refusal('They already share a Chain.')
  if (at < bond.bondedAt) throw new Refusal('A Chain cannot be older than its Bond.', 'date')
  bondRows.update(ctx, bond.id, { chainedAt: at })
  telling(ctx, throughLink(ctx, bond), () => {
    chained(ctx, pairOf(ctx, bond, at))
    for (const partner of partnersById(ctx, bond)) {
      syncChainFeat(ctx, needAlive(partner).id)
      const hadTheFeat = fillHollow(ctx, partner, bond)
      if (!hadTheFeat && owingIds.includes(partner.id)) oweFeat(ctx, partner, bond)
    }
  })
}

export const relation = z.enum(RELATIONS)
export const owingIds = input.ids.default([])

export const bondInput = {
  firstId: input.id,
  secondId: input.id,
  relation: relation.default('long partners'),
  history: input.prose.default(''),
  /** When it began in the story; now, if absent. */
  date: input.typed.optional(),
  chain: z.boolean().default(false),
  /** Those who have no feat slot for the Chain. */
  owingIds,
  secret: z.boolean().default(false),
}

export function addBond(ctx: Ctx, given: z.output<z.ZodObject<typeof bondInput>>): Bond {
  const first = needAlive(characterAt(ctx, given.firstId, 'firstId'), 'firstId')
  const second = needAlive(characterAt(ctx, given.secondId, 'secondId'), 'secondId')
  if (first.id === second.id) throw new Refusal('A Bond joins two different characters.', 'secondId')
  if (bondBetween(ctx, first, second)) throw new Refusal('These two already share a Bond.', 'secondId')
  const bondedAt = readPast(ctx, given.date, 'date')
  for (const { id, name } of [first, second].filter(({ nature }) => nature === 'droid')) {
    restrict(ctx, 'C1', id, `${name} is a droid, and a Bond joins two Force-sensitives.`)
  }
  const { firstId, secondId, relation, history } = given
  const bond = bondRows.insert(ctx, { firstId, secondId, relation, history, bondedAt })
  setSecret(ctx, bondName(ctx, bond).ref, given.secret)
  telling(ctx, throughLink(ctx, bond), () => bonded(ctx, { ...pairOf(ctx, bond, bondedAt), relation }))
  if (given.chain) forgeChain(ctx, bond, bondedAt, given.owingIds)
  return bond
}

/** A deleted character's links go with them, and leave nothing on their partners' sheets. */
export function eraseBondsOf(ctx: Ctx, actor: Actor): void {
  for (const bond of bondsOf(ctx, actor)) deleteRecord(ctx, `bond:${bond.id}`)
}
