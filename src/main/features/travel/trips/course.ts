// A trip of several legs, between one jump and the next.
import { sql } from 'drizzle-orm'
import { type ReadCtx, say } from '../../../core'
import { count } from '../../../rules/words'
import type { Owed } from '../../campaign/owed'
import { isSecret } from '../../campaign/secrets'
import { who } from '../../cast/actors'
import { type Ship, shipAt, ships } from '../../cast/ships'
import { systemRows, where } from '../../world/atlas'
import { lastTrip, tripUnderWay } from './trip'

/** Whether a ship's next jump is secret unless the GM says otherwise. A course begun in secret goes on in secret. */
export function jumpsInSecret(ctx: ReadCtx, ship: Ship): boolean {
  if (!ship.party) return true
  const lastLeg = ship.course.length ? lastTrip(ctx, ship) : undefined
  return lastLeg !== undefined && isSecret(ctx, `trip:${lastLeg.id}`)
}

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
