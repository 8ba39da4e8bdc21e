import type { Ctx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import type { Instant } from '../../../rules/time'
import { inTimeOf } from '../../campaign/calendar'
import { settleOverdue } from '../../campaign/clock'
import { who } from '../../cast/actors'
import { shipAt } from '../../cast/ships'
import { type System, where } from '../../world/atlas'
import { overruled } from './story'
import { type Trip, tripRows } from './trip'

/** The ship arrives when and where the GM says, and any accident is forgotten. */
export function overruleArrival(ctx: Ctx, trip: Trip, endsAt: Instant, to: System): void {
  if (endsAt < trip.departsAt) throw new Refusal('That is before the ship jumps.', 'arrives')
  const { dc, check, margin } = trip.fate!
  const elsewhere = to.id === trip.toId ? {} : ({ accident: 'offCourse', strayedToId: to.id } as const)
  const outcome = endsAt === trip.expectedAt ? 'standard' : endsAt > trip.expectedAt ? 'late' : 'early'
  const fate = { dc, check, margin, outcome, ...elsewhere } as const
  tripRows.update(ctx, trip.id, { endsAt, fate, dueAt: trip.status === 'flying' ? endsAt : trip.departsAt })
  const ship = shipAt(ctx, trip.shipId)
  overruled(ctx, { ship: who(ship), to: where(to), endsAt })
  inTimeOf(ctx, ship, () => settleOverdue(ctx))
}
