import { eq, sql } from 'drizzle-orm'
import type { Ctx, ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { type Lane, systemAt } from './systems'
import { lanes, systems } from './tables'

export const allLanes = (ctx: ReadCtx): Lane[] => ctx.db.select().from(lanes).orderBy(lanes.name).all()

export const lanesThrough = (ctx: ReadCtx, systemId: number): Lane[] =>
  allLanes(ctx).filter(({ systemIds }) => systemIds.includes(systemId))

const laneNamed = (ctx: ReadCtx, name: string): Lane | undefined =>
  allLanes(ctx).find((lane) => folded(lane.name) === folded(name))

export function checkLane(
  ctx: Ctx,
  { name, systemIds = [] }: { name?: string; systemIds?: number[] },
  ownId?: number,
): void {
  const other = name === undefined ? undefined : laneNamed(ctx, name)
  if (other && other.id !== ownId) throw new Refusal(`The atlas already has ${other.name}.`, 'name')
  for (const [index, id] of systemIds.entries()) {
    const system = systemAt(ctx, id, 'systemIds')
    if (id === systemIds[index - 1]) throw new Refusal(`${system.name} cannot follow itself.`, 'systemIds')
  }
}

/** The stops of each lane that is on the map. */
export function openLanes(ctx: ReadCtx) {
  const onLanes = sql`${systems.id} in (select value from ${lanes}, json_each(${lanes.systemIds}))`
  const { id, x, y, hidden } = systems
  const points = ctx.db.select({ id, x, y, hidden }).from(systems).where(onLanes).all()
  const byId = new Map(points.filter((point) => !point.hidden).map((point) => [point.id, point]))
  const open = ctx.db.select().from(lanes).where(eq(lanes.hidden, false)).all()
  return open.map(({ systemIds }) => systemIds.flatMap((stop) => byId.get(stop) ?? []))
}
