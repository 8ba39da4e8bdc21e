// What becomes of ships and trips when a system is deleted. Past trips keep it, under its last name.
import { and, eq, or, sql } from 'drizzle-orm'
import type { Ctx, Named, ReadCtx, Ref } from '../../../core'
import { count, listOf } from '../../../rules/words'
import { idIn } from '../../campaign/records'
import { isSecret, setSecret } from '../../campaign/secrets'
import { actorRows } from '../../cast/actors'
import { moveShip, shipRows, ships, stayAt } from '../../cast/ships'
import { addDeepSpace, systemRows, where } from '../../world/atlas'
import { trips } from './tables'
import { isUnderWay, tripRows } from './trip'

function trafficAt({ db }: ReadCtx, id: number) {
  const underWay = db.select().from(trips).where(isUnderWay).all()
  const onCourse = db
    .select()
    .from(ships)
    .where(sql`course <> '[]'`)
    .all()
  return {
    there: db.select().from(ships).where(eq(ships.systemId, id)).all(),
    underWay: underWay.filter(({ fromId, toId, fate }) => [fromId, toId, fate?.strayedToId].includes(id)),
    onCourse: onCourse.filter(({ course }) => course.some(({ toId }) => toId === id)),
  }
}

export function trafficReferringTo(ctx: ReadCtx, ref: Ref): string[] {
  if (!ref.startsWith('system:')) return []
  const id = idIn(ref)
  const { there, underWay, onCourse } = trafficAt(ctx, id)
  const calledThere = or(eq(trips.fromId, id), eq(trips.toId, id), eq(trips.endedInId, id))
  const past = ctx.db
    .select({ id: trips.id })
    .from(trips)
    .where(and(eq(trips.status, 'ended'), calledThere))
    .all()
  const shipNames = (ids: number[]) => listOf(ids.map((shipId) => actorRows.get(ctx, shipId).name))
  return [
    there.length > 0 && `${shipNames(there.map((ship) => ship.id))}, left in deep space at that spot`,
    underWay.length > 0 &&
      `the jump of ${shipNames(underWay.map((trip) => trip.shipId))}, which goes on with deep space in its place`,
    onCourse.length > 0 && `the onward course of ${shipNames(onCourse.map((ship) => ship.id))}, dropped`,
    past.length > 0 && `${count(past.length, 'past trip')}, kept`,
  ].filter((phrase) => phrase !== false)
}

/** A point in deep space takes the system's place for the ships that are there, or on their way. */
export function clearTrafficFrom(ctx: Ctx, { ref }: Named): void {
  if (!ref.startsWith('system:')) return
  const system = systemRows.get(ctx, idIn(ref))
  const { there, underWay, onCourse } = trafficAt(ctx, system.id)
  for (const ship of onCourse) shipRows.update(ctx, ship.id, { course: [] })
  if (!there.length && !underWay.length) return

  const spot = addDeepSpace(ctx, { x: system.x, y: system.y }, [system.region])
  setSecret(ctx, where(spot).ref, isSecret(ctx, ref))
  // A ship that came in secret must stay unseen, so its stay still names the trip.
  for (const { id } of there) moveShip(ctx, id, { systemId: spot.id, tripId: stayAt(ctx, id)?.tripId ?? undefined })
  const replaced = (id: number) => (id === system.id ? spot.id : id)
  for (const { id, fromId, toId, fate } of underWay) {
    const newFate = fate?.strayedToId ? { ...fate, strayedToId: replaced(fate.strayedToId) } : fate
    tripRows.update(ctx, id, { fromId: replaced(fromId), toId: replaced(toId), fate: newFate })
  }
}
