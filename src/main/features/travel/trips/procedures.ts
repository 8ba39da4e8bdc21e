import { desc, eq, sql } from 'drizzle-orm'
import { command, type Ctx, input, query, type ReadCtx, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { count } from '../../../rules/words'
import { who } from '../../cast/actors'
import { systemAt, systemRows, where } from '../../world/atlas'
import { momentsOf, nowOf, readWhen } from '../../campaign/calendar'
import { settleOverdue } from '../../campaign/clock'
import { shipAt, shipRows, ships } from '../../cast/ships'
import type { Owed } from '../../campaign/owed'
import { cutShort } from './flight'
import { whereWas } from './history'
import { jump, jumpInput } from './jump'
import { tripInput } from './leg'
import { astrogatorsFor, planTrip } from './plan'
import { overruled } from './story'
import { trips } from './tables'
import { type Trip, tripRows, tripUnderWay, tripView } from './trip'

/** Ships that wait, part of the way along a course, for their next plot. */
export const legsOwed = (ctx: ReadCtx): Owed[] =>
  ctx.db
    .select({ id: ships.id })
    .from(ships)
    .where(sql`course <> '[]'`)
    .all()
    .filter((ship) => !tripUnderWay(ctx, ship))
    .map(({ id }) => {
      const ship = shipAt(ctx, id)
      const next = where(systemRows.get(ctx, ship.course[0]!.toId))
      const text = say`${who(ship)} waits for its plot to ${next}, with ${count(ship.course.length, 'leg')} to go`
      return { rule: 'A9', text, action: { type: 'jump', id } }
    })

function unfinishedTrip(ctx: Ctx, id: number): Trip {
  const trip = tripRows.get(ctx, id)
  if (trip.status === 'ended') throw new Refusal('That trip is over.')
  return trip
}

export const tripsApi = {
  'trips.astrogators': query({ shipId: input.id }, (ctx, { shipId }) =>
    astrogatorsFor(ctx, shipAt(ctx, shipId, 'shipId')),
  ),

  'trips.plan': query(tripInput, planTrip),

  'trips.list': query({ shipId: input.id, limit: input.page.limit }, (ctx, { shipId, limit }) =>
    ctx.db
      .select()
      .from(trips)
      .where(eq(trips.shipId, shipId))
      .orderBy(desc(trips.departsAt), desc(trips.id))
      .limit(limit)
      .all()
      .map((trip) => tripView(ctx, trip)),
  ),

  'trips.whereWas': query({ shipId: input.id, date: input.typed }, (ctx, { shipId, date }) => {
    const ship = shipAt(ctx, shipId, 'shipId')
    const at = readWhen(ctx, date, 'date')
    return say`On ${momentsOf(ctx)(at).text}, ${who(ship)} ${at > nowOf(ctx) ? 'will be' : 'was'} ${whereWas(ctx, ship, at)}.`
  }),

  'trips.jump': command('Jump', jumpInput, jump),

  'trips.dropOut': command('Drop out', { id: input.id }, (ctx, { id }) => cutShort(ctx, unfinishedTrip(ctx, id))),

  /** The ship arrives when and where the GM says, and any accident is forgotten. */
  'trips.overrule': command(
    'Overrule an arrival',
    { id: input.id, arrives: input.typed, toId: input.id.optional() },
    (ctx, { id, arrives, toId }) => {
      const trip = unfinishedTrip(ctx, id)
      const endsAt = readWhen(ctx, arrives, 'arrives')
      if (endsAt < trip.departsAt) throw new Refusal('That is before the ship jumps.', 'arrives')
      const to = systemAt(ctx, toId ?? trip.toId, 'toId')
      const { dc, check, margin } = trip.fate!
      const elsewhere = to.id === trip.toId ? {} : ({ accident: 'offCourse', strayedToId: to.id } as const)
      const outcome = endsAt === trip.expectedAt ? 'standard' : endsAt > trip.expectedAt ? 'late' : 'early'
      const fate = { dc, check, margin, outcome, ...elsewhere } as const
      tripRows.update(ctx, id, { endsAt, fate, dueAt: trip.status === 'flying' ? endsAt : trip.departsAt })
      overruled(ctx, { ship: who(shipAt(ctx, trip.shipId)), to: where(to), endsAt })
      settleOverdue(ctx)
    },
  ),

  'trips.dropCourse': command('Drop the course', { shipId: input.id }, (ctx, { shipId }) => {
    ctx.step.about = shipAt(ctx, shipId, 'shipId').name
    shipRows.update(ctx, shipId, { course: [] })
  }),
}
