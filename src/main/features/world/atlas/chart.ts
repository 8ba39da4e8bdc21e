import { and, not, type SQL } from 'drizzle-orm'
import type { ReadCtx } from '../../../core'
import { GRID } from '../../../rules/galaxy'
import { REGIONS } from '../../../rules/regions'
import { secretIn } from '../../campaign/secrets'
import { charted } from './systems'
import { lanes, systems } from './tables'

/** Rows, not objects: thousands of them cross to the window each time the map opens. `region` is an index. */
export type ChartedSystem = [id: number, name: string, x: number, y: number, region: number, secret: 0 | 1]

/** The most ships that can be told apart in one view. Past that, only those that matter are drawn. */
export const MOST_SHIPS_DRAWN = 60

/** The map. For players, nothing secret is on it, nor any trace of a secret stop on a lane. */
export function chartOf(ctx: ReadCtx, audience: 'gm' | 'players') {
  const shown = (secret: SQL) => (audience === 'gm' ? undefined : not(secret))
  const secretSystem = secretIn('system', systems.id)
  const secretLane = secretIn('lane', lanes.id)
  const rows = ctx.db
    .select({
      id: systems.id,
      name: systems.name,
      x: systems.x,
      y: systems.y,
      region: systems.region,
      secret: secretSystem,
    })
    .from(systems)
    .where(and(charted, shown(secretSystem)))
    .values() as ChartedSystem[]
  for (const row of rows) row[4] = (REGIONS as unknown[]).indexOf(row[4])
  const known = new Set(rows.map(([id]) => id))
  const open = ctx.db
    .select({ id: lanes.id, name: lanes.name, systemIds: lanes.systemIds, secret: secretLane })
    .from(lanes)
    .where(and(not(lanes.hidden), shown(secretLane)))
    .all()
  return {
    grid: GRID,
    mostShips: MOST_SHIPS_DRAWN,
    regions: REGIONS,
    systems: rows,
    lanes: open.map((lane) => ({ ...lane, systemIds: lane.systemIds.filter((id) => known.has(id)) })),
  }
}

export type Chart = ReturnType<typeof chartOf>
