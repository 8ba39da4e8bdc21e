import { eq, sql } from 'drizzle-orm'
import { z } from 'zod'
import { command, type Ctx, input, query, type ReadCtx } from '../../../core'
import { alongLanes } from '../../../rules/lanes'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import { isSecret, setSecret } from '../../campaign/secrets'
import { type Lane, laneRows, placeOf, systemAt, systemRows } from './systems'
import { lanes, systems } from './tables'

export const allLanes = (ctx: ReadCtx): Lane[] => ctx.db.select().from(lanes).orderBy(lanes.name).all()

const laneNamed = (ctx: ReadCtx, name: string): Lane | undefined =>
  allLanes(ctx).find((lane) => folded(lane.name) === folded(name))

const stops = input.several(input.id).min(2, 'A lane needs at least two systems.')

function checkLane(ctx: Ctx, { name, systemIds = [] }: { name?: string; systemIds?: number[] }, ownId?: number): void {
  const other = name === undefined ? undefined : laneNamed(ctx, name)
  if (other && other.id !== ownId) throw new Refusal(`The atlas already has ${other.name}.`, 'name')
  for (const [index, id] of systemIds.entries()) {
    const system = systemAt(ctx, id, 'systemIds')
    if (id === systemIds[index - 1]) throw new Refusal(`${system.name} cannot follow itself.`, 'systemIds')
  }
}

function openLanes(ctx: ReadCtx) {
  const onLanes = sql`${systems.id} in (select value from ${lanes}, json_each(${lanes.systemIds}))`
  const { id, x, y, hidden } = systems
  const points = ctx.db.select({ id, x, y, hidden }).from(systems).where(onLanes).all()
  const byId = new Map(points.filter((point) => !point.hidden).map((point) => [point.id, point]))
  const open = ctx.db.select().from(lanes).where(eq(lanes.hidden, false)).all()
  return open.map(({ systemIds }) => systemIds.flatMap((stop) => byId.get(stop) ?? []))
}

export const lanesApi = {
  'lanes.find': query({ search: input.line.default('') }, (ctx, { search }) =>
    allLanes(ctx)
      .filter(({ name }) => folded(name).includes(folded(search)))
      .map(({ id, name, hidden, systemIds }) => ({ id, name, hidden, systems: systemIds.length })),
  ),

  'lanes.get': query({ id: input.id }, (ctx, { id }) => {
    const { name, hidden, systemIds } = laneRows.get(ctx, id)
    const ref = `lane:${id}` as const
    return {
      id,
      ref,
      name,
      hidden,
      secret: isSecret(ctx, ref),
      systems: systemIds.map((stop) => placeOf(ctx, systemRows.get(ctx, stop))),
    }
  }),

  /** The stops of a trip along the lanes. */
  'lanes.route': query({ fromId: input.id, toId: input.id }, (ctx, { fromId, toId }) => {
    const from = systemAt(ctx, fromId, 'fromId')
    const to = systemAt(ctx, toId, 'toId')
    const way = alongLanes(openLanes(ctx), from, to)
    if (!way?.length) throw new Refusal(`No lanes lead from ${from.name} to ${to.name}.`, 'toId')
    return way.map(({ id }) => placeOf(ctx, systemRows.get(ctx, id)))
  }),

  'lanes.create': command(
    'New hyperlane',
    { name: input.name, systemIds: stops, secret: z.boolean().default(false) },
    (ctx, given) => {
      checkLane(ctx, given)
      const id = laneRows.add(ctx, { name: given.name, systemIds: given.systemIds })
      setSecret(ctx, `lane:${id}`, given.secret)
      ctx.step.about = given.name
      return { id }
    },
  ),

  'lanes.edit': command(
    'Edit',
    { id: input.id, name: input.name.optional(), systemIds: stops.optional(), hidden: z.boolean().optional() },
    (ctx, { id, ...changes }) => {
      ctx.step.about = laneRows.get(ctx, id).name
      checkLane(ctx, changes, id)
      laneRows.update(ctx, id, changes)
    },
  ),
}
