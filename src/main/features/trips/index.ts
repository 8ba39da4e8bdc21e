import { desc, eq } from 'drizzle-orm'
import { command, input, query } from '../../core'
import { shipAt } from '../ships'
import { jump, jumpInput } from './jump'
import { crewInput, legInput } from './leg'
import { astrogatorsFor, planJump } from './plan'
import { trips } from './tables'
import { tripView } from './trip'

export { endWrecksTrip, jumped, tripsDue } from './flight'
export { trips } from './tables'
export * from './trip'

export const tripsApi = {
  'trips.astrogators': query({ shipId: input.id }, (ctx, { shipId }) =>
    astrogatorsFor(ctx, shipAt(ctx, shipId, 'shipId')),
  ),

  'trips.plan': query({ ...crewInput, ...legInput }, planJump),

  'trips.list': query({ shipId: input.id, limit: input.page.limit }, (ctx, { shipId, limit }) =>
    ctx.db
      .select()
      .from(trips)
      .where(eq(trips.shipId, shipId))
      .orderBy(desc(trips.id))
      .limit(limit)
      .all()
      .map((trip) => tripView(ctx, trip)),
  ),

  'trips.jump': command('Jump', jumpInput, jump),
}
