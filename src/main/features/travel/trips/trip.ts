import { and, desc, eq, gte, isNotNull } from 'drizzle-orm'
import { clamp } from 'es-toolkit'
import { named, type Named, type ReadCtx } from '../../../core'
import { accidentName } from '../../../rules/astrogation'
import { Refusal } from '../../../rules/refusal'
import { type Instant, spanText } from '../../../rules/time'
import { param, prepared, records } from '../../../store'
import { actorRows, who } from '../../cast/actors'
import { placeOf, systemRows } from '../../world/atlas'
import { datesOf, nowOf } from '../../campaign/calendar'
import { isSecret, isWithheld } from '../../campaign/secrets'
import type { Ship } from '../../cast/ships'
import { trips } from './tables'

export type Trip = typeof trips.$inferSelect

export const tripRows = records(trips, 'trip')

/** A range, because SQLite would read every trip to find those with a due date that is not null. */
export const isUnderWay = gte(trips.dueAt, Number.MIN_SAFE_INTEGER)

const unfinished = prepared((db) =>
  db
    .select()
    .from(trips)
    .where(and(eq(trips.shipId, param('id')), isNotNull(trips.dueAt)))
    .orderBy(desc(trips.departsAt), desc(trips.id))
    .limit(1),
)

const newest = prepared((db) =>
  db
    .select()
    .from(trips)
    .where(eq(trips.shipId, param('id')))
    .orderBy(desc(trips.id))
    .limit(1),
)

export const tripUnderWay = (ctx: ReadCtx, { id }: { id: number }): Trip | undefined => unfinished(ctx.db).get({ id })

export const lastTrip = (ctx: ReadCtx, { id }: { id: number }): Trip | undefined => newest(ctx.db).get({ id })

export function unfinishedTrip(ctx: ReadCtx, id: number): Trip {
  const trip = tripRows.get(ctx, id)
  if (trip.status === 'ended') throw new Refusal('That trip is over.')
  return trip
}

export function whyUnderWay(ctx: ReadCtx, ship: Ship): string[] {
  const trip = tripUnderWay(ctx, ship)
  return trip ? [`${ship.name} is ${trip.status === 'plotting' ? 'plotting a jump' : 'in hyperspace'}.`] : []
}

export const tripName = (ctx: ReadCtx, trip: Trip): Named =>
  named('trip', {
    id: trip.id,
    name: `${actorRows.get(ctx, trip.shipId).name}’s jump to ${systemRows.get(ctx, trip.toId).name}`,
  })

/** Whether the trip, its ship or either of its ends is secret. */
export const involvesSecret = (ctx: ReadCtx, { id }: Pick<Trip, 'id'>): boolean => isWithheld(ctx, `trip:${id}`)

export const shareOfTime = (from: Instant, to: Instant, at: Instant): number =>
  to > from ? clamp((at - from) / (to - from), 0, 1) : 0

/** How much of the way the ship has really come. */
export const trueProgress = (trip: Trip, at: Instant): number =>
  shareOfTime(trip.departsAt, trip.endsAt, at) * (trip.fate?.share ?? 1)

/** `2 h late`, `on time`. */
export const punctuality = (seconds: number): string =>
  seconds ? `${spanText(seconds)} ${seconds > 0 ? 'late' : 'early'}` : 'on time'

export function fateText({ fate, endsAt, expectedAt }: Pick<Trip, 'fate' | 'endsAt' | 'expectedAt'>): string {
  const way = fate?.share !== undefined && `${Math.round(fate.share * 100)}% of the way`
  if (!fate?.accident) return way ? `Dropped out, ${way}` : punctuality(endsAt - expectedAt)
  const more = [
    fate.whim,
    fate.accident === 'fluctuation' && punctuality(endsAt - expectedAt),
    way,
    fate.hullDamage !== undefined && `${fate.hullDamage} hull damage`,
  ]
  return [accidentName(fate.accident), ...more.filter(Boolean)].join(', ')
}

/** Where a trip ended, if that is not where it was bound. */
function endedElsewhere(ctx: ReadCtx, { endedInId, toId }: Trip): string | undefined {
  return endedInId && endedInId !== toId ? systemRows.get(ctx, endedInId).name : undefined
}

/** A trip's name, with what came of it if it did not get there. */
export function tripSummary(ctx: ReadCtx, trip: Trip): string {
  const { name } = tripName(ctx, trip)
  const place = endedElsewhere(ctx, trip)
  if (!place) return name
  return trip.fate?.accident === 'fails' ? `${name}, which failed` : `${name}, which ended at ${place}`
}

function outcomeText(ctx: ReadCtx, trip: Trip): string {
  if (trip.status !== 'ended') return 'under way'
  if (trip.fate?.accident === 'fails') return 'The jump failed'
  const place = endedElsewhere(ctx, trip)
  // An imported trip has no fate, and was never expected anywhere else.
  const fate = (trip.fate || !place) && fateText(trip)
  return [spanText(trip.endsAt - trip.departsAt, 2), fate, place && `came out at ${place}`].filter(Boolean).join(' · ')
}

/** A trip as the GM sees it, secrets and all. */
export function tripView(ctx: ReadCtx, trip: Trip) {
  const ship = actorRows.get(ctx, trip.shipId)
  const date = datesOf(ctx, ship)
  const place = (id: number) => placeOf(ctx, systemRows.get(ctx, id))
  const { ref } = tripName(ctx, trip)
  const astrogator = actorRows.find(ctx, trip.astrogatorId)
  return {
    id: trip.id,
    ref,
    secret: isSecret(ctx, ref),
    status: trip.status,
    from: place(trip.fromId),
    to: place(trip.toId),
    endedIn: trip.endedInId ? place(trip.endedInId) : null,
    astrogator: astrogator ? who(astrogator) : null,
    departs: date(trip.departsAt),
    expected: date(trip.expectedAt),
    ends: date(trip.endsAt),
    progress: trueProgress(trip, nowOf(ctx, ship)),
    length: spanText(trip.endsAt - trip.departsAt, 2),
    fate: trip.fate,
    fateText: fateText(trip),
    outcome: outcomeText(ctx, trip),
  }
}

export type TripView = ReturnType<typeof tripView>
