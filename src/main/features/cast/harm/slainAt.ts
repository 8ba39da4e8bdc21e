import { and, desc, eq } from 'drizzle-orm'
import type { ReadCtx } from '../../../core'
import type { Instant } from '../../../rules/time'
import { entries, subjects } from '../../campaign/log'
import { type Actor, who } from '../actors'

/** When someone died, or a ship was wrecked: Infinity for the living, and -Infinity where the log does not say. */
export function slainAt(ctx: ReadCtx, actor: Actor): Instant {
  if (!actor.slain) return Infinity
  const line = ctx.db
    .select({ at: entries.at })
    .from(subjects)
    .crossJoin(entries)
    .where(and(eq(subjects.ref, who(actor).ref), eq(entries.id, subjects.entryId), eq(entries.kind, 'harm.slain')))
    .orderBy(desc(subjects.entryId))
    .limit(1)
    .get()
  return line?.at ?? -Infinity
}
