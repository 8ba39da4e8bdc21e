import { eq, type SQL, sql, type SQLWrapper } from 'drizzle-orm'
import type { Ctx, ReadCtx, RecordType, Ref } from '../../../core'
import { param, prepared, records } from '../../../store'
import { lookUp } from '../records'
import { secrets } from './tables'

const byRef = prepared((db) =>
  db
    .select()
    .from(secrets)
    .where(eq(secrets.ref, param('ref'))),
)

export const isSecret = (ctx: ReadCtx, ref: Ref): boolean => byRef(ctx.db).get({ ref }) !== undefined

/** The same test, for use inside a query. */
export const secretIn = (type: RecordType, id: SQLWrapper): SQL<boolean> =>
  sql`(${type} || ':' || ${id} in (select ref from ${secrets}))`.mapWith(Boolean)

const secretRows = records(secrets, 'secret')

export function setSecret(ctx: Ctx, ref: Ref, secret: boolean): void {
  const kept = byRef(ctx.db).get({ ref })
  if (secret && !kept) secretRows.add(ctx, { ref })
  if (!secret && kept) secretRows.remove(ctx, kept.id)
}

/** The secrets that keep a record from the players: its own, and those of whatever hides it, however far up. */
export function secretsHiding(ctx: ReadCtx, ref: Ref): Ref[] {
  const found = lookUp(ctx, ref)
  const above = (found?.declaration.hiddenBy(found.row) ?? []).flatMap((each) => secretsHiding(ctx, each))
  return isSecret(ctx, ref) ? [ref, ...above] : above
}

export const isWithheld = (ctx: ReadCtx, ref: Ref): boolean => secretsHiding(ctx, ref).length > 0
