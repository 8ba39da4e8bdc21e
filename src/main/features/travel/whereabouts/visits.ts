// The party's visits to a system: by its ships, aboard anyone else's, and on foot.
import { and, desc, eq, gte, isNull, lte, or, sql } from 'drizzle-orm'
import { sortBy, uniqBy } from 'es-toolkit'
import type { ReadCtx } from '../../../core'
import type { Instant } from '../../../rules/time'
import { momentsOf, nowOf } from '../../campaign/calendar'
import { sessions } from '../../campaign/log'
import { type Actor, actorRows, actors, who } from '../../cast/actors'
import { sojourns, stays, systemOfSojourn } from '../../cast/ships'
import { isInSystem } from './views'

/** `until` is infinite while they are still there. */
interface Visit {
  since: Instant
  until: Instant
  visitors: Actor[]
}

const leftAt = sql<number | null>`(select min(next.since) from stays as next
  where next.ship_id = stays.ship_id and next.since >= stays.since and (next.since, next.id) > (stays.since, stays.id))`

function byShip(ctx: ReadCtx, systemId: number): Visit[] {
  const calls = ctx.db
    .select({ shipId: stays.shipId, since: stays.since, until: leftAt, party: actors.party })
    .from(stays)
    .innerJoin(actors, eq(actors.id, stays.shipId))
    .where(eq(stays.systemId, systemId))
    .all()
  return [...Map.groupBy(calls, ({ shipId }) => shipId)].flatMap(([shipId, ofShip]) => {
    const ship = ofShip[0]!.party ? [actorRows.get(ctx, shipId)] : []
    const riders = ctx.db
      .select({ sojourn: sojourns, actor: actors })
      .from(sojourns)
      .crossJoin(actors)
      .where(and(eq(sojourns.carrierId, shipId), eq(actors.id, sojourns.actorId), eq(actors.party, true)))
      .all()
    return ofShip.flatMap(({ since, until: left }) => {
      const until = left ?? Infinity
      const rides = riders
        .map(({ sojourn, actor }) => ({
          since: Math.max(since, sojourn.since),
          until: Math.min(until, sojourn.until ?? Infinity),
          visitors: [actor],
        }))
        .filter((ride) => ride.since <= ride.until)
      return ship.length ? [{ since, until, visitors: ship }, ...rides] : rides
    })
  })
}

const onFoot = (ctx: ReadCtx, systemId: number): Visit[] =>
  ctx.db
    .select({ sojourn: sojourns, actor: actors })
    .from(sojourns)
    .crossJoin(actors)
    .where(and(isInSystem(ctx, systemId), eq(actors.id, sojourns.actorId), eq(actors.party, true)))
    .all()
    .filter(({ sojourn }) => systemOfSojourn(ctx, sojourn)?.id === systemId)
    .map(({ sojourn, actor }) => ({ since: sojourn.since, until: sojourn.until ?? Infinity, visitors: [actor] }))

/** A visit lasts while any of the party is there. */
function merged(stretches: Visit[]): Visit[] {
  const visits: Visit[] = []
  for (const { since, until, visitors } of sortBy(stretches, ['since'])) {
    const last = visits.at(-1)
    if (!last || since > last.until) visits.push({ since, until, visitors: [...visitors] })
    else {
      last.until = Math.max(last.until, until)
      last.visitors.push(...visitors)
    }
  }
  return visits
}

const MOST_SESSIONS = 12

function sessionsDuring(ctx: ReadCtx, since: Instant, until: Instant) {
  const { id, number, planned, undated, startedAt, endedAt } = sessions
  const played = and(eq(planned, false), eq(undated, false))
  // A session of a split party may end at an earlier date than it began.
  const overlaps = and(
    or(lte(startedAt, until), lte(endedAt, until)),
    or(isNull(endedAt), gte(endedAt, since), gte(startedAt, since)),
  )
  return ctx.db
    .select({ id, number })
    .from(sessions)
    .where(and(played, overlaps))
    .orderBy(desc(number))
    .limit(MOST_SESSIONS)
    .all()
    .reverse()
}

/** Newest first. */
export function visitsTo(ctx: ReadCtx, systemId: number, limit: number) {
  const moment = momentsOf(ctx)
  const visits = merged([...byShip(ctx, systemId), ...onFoot(ctx, systemId)]).reverse()
  const rows = visits.slice(0, limit).map(({ since, until, visitors }) => {
    const isOver = Number.isFinite(until)
    const end = isOver ? until : Math.max(since, ...visitors.map((actor) => nowOf(ctx, actor)))
    return {
      since: moment(since),
      until: isOver ? moment(until) : null,
      who: sortBy(
        uniqBy(visitors, ({ id }) => id),
        ['kind', 'sortName'],
      ).map(who),
      sessions: sessionsDuring(ctx, since, end),
    }
  })
  return { total: visits.length, rows }
}
