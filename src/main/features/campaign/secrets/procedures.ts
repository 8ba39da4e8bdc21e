import { eq, type SQL, sql, type SQLWrapper } from 'drizzle-orm'
import { z } from 'zod'
import { command, type Ctx, type Named, type ReadCtx, type RecordType, type Ref, survey } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { param, prepared, records } from '../../../store'
import { secrets } from './tables'

/** Each feature answers with its record of that type and id, if it has one. */
export const lookUp = survey<{ type: string; id: number }, Named>('lookUp')

export function recordAt(ctx: ReadCtx, ref: Ref): Named | undefined {
  const [type = '', id] = ref.split(':')
  return ctx.gather(lookUp, { type, id: Number(id) }).find((record) => record.ref === ref)
}

export const refInput = z
  .string()
  .regex(/^[a-z]+:\d{1,15}$/, 'A record is named by type and id, such as character:3.')
  .transform((ref) => ref as Ref)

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

export const secretsApi = {
  'secrets.set': command('Reveal', { ref: refInput, secret: z.boolean() }, (ctx, { ref, secret }) => {
    const record = recordAt(ctx, ref)
    if (!record && !isSecret(ctx, ref)) throw new Refusal('There is no such record in this campaign.', 'ref')
    if (secret) ctx.step.label = 'Make secret'
    ctx.step.about = record?.name
    setSecret(ctx, ref, secret)
  }),
}
