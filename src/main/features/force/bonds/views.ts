import { and, desc, eq, inArray, or } from 'drizzle-orm'
import { uniqBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import { actors, cardOf } from '../../cast/actors'
import { datesOf } from '../../campaign/calendar'
import { isSecret } from '../../campaign/secrets'
import { type Bond, bondName, isChain, partnersIn } from './bond'
import { perceptionOf } from './perception'
import { bonds } from './tables'

export function linkOf(ctx: ReadCtx, bond: Bond) {
  const date = datesOf(ctx)
  const [first, second] = partnersIn(ctx, bond)
  const { ref } = bondName(ctx, bond)
  return {
    id: bond.id,
    ref,
    first: cardOf(ctx, first),
    second: cardOf(ctx, second),
    relation: bond.relation,
    history: bond.history,
    chain: isChain(ctx, bond),
    state: bond.state,
    secret: isSecret(ctx, ref),
    bondedAt: date(bond.bondedAt),
    chainedAt: bond.chainedAt === null ? null : date(bond.chainedAt),
    perception: perceptionOf(ctx, bond),
  }
}

export type Link = ReturnType<typeof linkOf>

export function partysBonds(ctx: ReadCtx): Bond[] {
  const party = ctx.db
    .select({ id: actors.id })
    .from(actors)
    .where(and(eq(actors.kind, 'character'), eq(actors.party, true)))
  return ctx.db
    .select()
    .from(bonds)
    .where(or(inArray(bonds.firstId, party), inArray(bonds.secondId, party)))
    .all()
}

/** All the party's links, and then the newest of the rest, to make up `limit`. */
export function newestBonds(ctx: ReadCtx, limit: number): Bond[] {
  const partys = partysBonds(ctx)
  const newest = ctx.db.select().from(bonds).orderBy(desc(bonds.id)).limit(limit).all()
  return uniqBy([...partys, ...newest], ({ id }) => id).slice(0, Math.max(limit, partys.length))
}
