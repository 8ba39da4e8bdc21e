import { eq, or } from 'drizzle-orm'
import { named, type Named, type ReadCtx } from '../../../core'
import { param, prepared, records } from '../../../store'
import { type Actor, actorRows, who } from '../../cast/actors'
import { settingsOf } from '../../campaign/settings'
import { bonds } from './tables'

export type Bond = typeof bonds.$inferSelect

export const bondRows = records(bonds, 'Bond')

export const FORCE_CHAIN = 'Force Chain'

const involving = prepared((db) =>
  db
    .select()
    .from(bonds)
    .where(or(eq(bonds.firstId, param('id')), eq(bonds.secondId, param('id')))),
)

/** Oldest first, whichever end of each they are. */
export const bondsOf = (ctx: ReadCtx, { id }: { id: number }): Bond[] =>
  involving(ctx.db)
    .all({ id })
    .sort((a, b) => a.id - b.id)

export const joins = (bond: Bond, { id }: { id: number }): boolean => bond.firstId === id || bond.secondId === id

/** The link that two share now. Any number of ended ones may lie behind it. */
export const bondBetween = (ctx: ReadCtx, a: Actor, b: Actor): Bond | undefined =>
  bondsOf(ctx, a).find((bond) => bond.state !== 'ended' && joins(bond, b))

export const partnerOf = (ctx: ReadCtx, bond: Bond, { id }: { id: number }): Actor =>
  actorRows.get(ctx, bond.firstId === id ? bond.secondId : bond.firstId)

export const partnersIn = (ctx: ReadCtx, bond: Bond): [Actor, Actor] => [
  actorRows.get(ctx, bond.firstId),
  actorRows.get(ctx, bond.secondId),
]

/** The order for rules to take them in, since nothing may depend on which of them was named first. */
export function partnersById(ctx: ReadCtx, bond: Bond): [Actor, Actor] {
  const [first, second] = partnersIn(ctx, bond)
  return first.id < second.id ? [first, second] : [second, first]
}

export const isChain = (ctx: ReadCtx, bond: Bond): boolean => bond.chainedAt !== null && settingsOf(ctx).chains

/** The Chains that join someone to a living partner. */
export const chainsOf = (ctx: ReadCtx, actor: { id: number }): Bond[] =>
  bondsOf(ctx, actor).filter((bond) => bond.state === 'living' && isChain(ctx, bond))

export function bondName(ctx: ReadCtx, bond: Bond): Named {
  const [first, second] = partnersIn(ctx, bond)
  return named('bond', { id: bond.id, name: `the link between ${first.name} and ${second.name}` })
}

/** Whatever comes through a link is as secret as the link, and as either partner. */
export const throughLink = (ctx: ReadCtx, bond: Bond): { causes: Named[] } => ({
  causes: [bondName(ctx, bond), ...partnersIn(ctx, bond).map(who)],
})
