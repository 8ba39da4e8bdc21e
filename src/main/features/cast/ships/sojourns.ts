// Where a character is, and has been.
import { and, desc, eq, gt, lte } from 'drizzle-orm'
import type { Ctx, ReadCtx } from '../../../core'
import type { Instant } from '../../../rules/time'
import { type Db, param, prepared, records } from '../../../store'
import { nowOf } from '../../campaign/calendar'
import { type System, systemRows } from '../../world/atlas'
import { placeRows } from '../../world/places'
import { type Actor, actorRows } from '../actors'
import { sojourns } from './tables'

export type Sojourn = typeof sojourns.$inferSelect

/** With none of these, nobody knows where they are. */
export type Destination = Partial<Pick<Sojourn, 'carrierId' | 'systemId' | 'placeId' | 'arrivesAt'>>

const sojournRows = records(sojourns, 'sojourn')

const latest = prepared((db) =>
  db
    .select()
    .from(sojourns)
    .where(and(eq(sojourns.actorId, param('actorId')), lte(sojourns.since, param('at'))))
    .orderBy(desc(sojourns.since), desc(sojourns.id))
    .limit(1),
)

/** What is on record of a character at an instant, or else last of all. */
export const sojournAt = (ctx: ReadCtx, actorId: number, at: Instant = Number.MAX_SAFE_INTEGER): Sojourn | undefined =>
  latest(ctx.db).get({ actorId, at })

/** A place takes those who are at it along to whichever system it is put in. */
export const systemOfSojourn = (ctx: ReadCtx, { systemId, placeId }: Destination = {}): System | undefined =>
  systemRows.find(ctx, placeRows.find(ctx, placeId)?.systemId ?? systemId)

const forgetAfter = prepared((db: Db) =>
  db.delete(sojourns).where(and(eq(sojourns.actorId, param('actorId')), gt(sojourns.since, param('since')))),
)

/** The one way that a character changes place. As with a ship, a move replaces whatever was on record after it. */
export function moveCharacter(ctx: Ctx, { id: actorId }: Actor, to: Destination): void {
  const since = ctx.telling.at ?? nowOf(ctx, actorRows.get(ctx, actorId))
  actorRows.update(ctx, actorId, { aboardId: to.carrierId ?? null })
  forgetAfter(ctx.db).run({ actorId, since })
  const last = sojournAt(ctx, actorId)
  if (last) sojournRows.update(ctx, last.id, { until: since })
  sojournRows.add(ctx, { actorId, since, ...to })
}
