// T5: what belongs to no group is settled once, by the first group to reach it.
import { eq, gt } from 'drizzle-orm'
import type { Ctx, ReadCtx } from '../../../core'
import type { Instant } from '../../../rules/time'
import { param, prepared, records } from '../../../store'
import { groupInPlay } from '../calendar'
import { settled } from './tables'

const settledRows = records(settled, 'settled date')

const byKey = prepared((db) =>
  db
    .select()
    .from(settled)
    .where(eq(settled.key, param('key'))),
)

export const settledUntil = (ctx: ReadCtx, key: string | undefined): Instant =>
  (key === undefined ? undefined : byKey(ctx.db).get({ key })?.until) ?? -Infinity

export function noteSettled(ctx: Ctx, key: string | undefined, until: Instant): void {
  if (key === undefined || !groupInPlay(ctx)) return
  const row = byKey(ctx.db).get({ key })
  if (row) settledRows.update(ctx, row.id, { until: Math.max(row.until, until) })
  else settledRows.add(ctx, { key, until })
}

/** Whatever was settled after an instant will fall due again. */
export const unsettleAfter = (ctx: Ctx, until: Instant): void =>
  void ctx.db.update(settled).set({ until }).where(gt(settled.until, until)).run()
