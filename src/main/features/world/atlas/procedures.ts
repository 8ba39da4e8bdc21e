import { and, eq, sql } from 'drizzle-orm'
import { z } from 'zod'
import { command, input, query } from '../../../core'
import { GRID, gridOf } from '../../../rules/galaxy'
import { REGIONS } from '../../../rules/regions'
import { folded } from '../../../rules/words'
import { setSecret } from '../../campaign/secrets'
import { chartOf } from './chart'
import { allLanes, lanesApi } from './lanes'
import { addSystem, charted, needFreeName, placeOf, spotFor, systemAt, systemRows } from './systems'
import { systems } from './tables'
import { renamed } from '../../campaign/records'

export const regionInput = z.enum(REGIONS, 'Choose a region.')

const coordinate = (squares: number) => z.number().min(0, 'That is off the map.').lt(squares, 'That is off the map.')

const systemInput = {
  name: input.name,
  region: regionInput,
  sector: input.line.optional(),
  grid: input.line.optional(),
  x: coordinate(GRID.columns).optional(),
  y: coordinate(GRID.rows).optional(),
}

export const atlasApi = {
  ...lanesApi,

  'atlas.chart': query({}, (ctx) => chartOf(ctx, 'gm')),

  'atlas.hidden': query({}, (ctx) => ({
    systems: ctx.db.select({ id: systems.id, name: systems.name }).from(systems).where(eq(systems.hidden, true)).all(),
    lanes: allLanes(ctx).flatMap(({ id, name, hidden }) => (hidden ? { id, name } : [])),
  })),

  'systems.get': query({ id: input.id }, (ctx, { id }) => ({
    ...placeOf(ctx, systemAt(ctx, id, 'id')),
    lanes: allLanes(ctx).flatMap(({ id: laneId, name, systemIds }) =>
      systemIds.includes(id) ? { id: laneId, name } : [],
    ),
  })),

  'systems.edit': command(
    'Edit',
    { id: input.id, ...z.object({ ...systemInput, hidden: z.boolean() }).partial().shape },
    (ctx, { id, grid, ...changes }) => {
      const system = systemAt(ctx, id, 'id')
      if (changes.name) needFreeName(ctx, changes.name, id)
      const spot = grid ? spotFor(ctx, system.name, system.region, grid) : undefined
      const moved = spot && gridOf(spot) !== gridOf(system) ? spot : undefined
      const pinned = changes.x !== undefined || changes.y !== undefined
      // An import replaces all of a guessed system, which must not undo what the GM has said of it.
      const vouched = system.placing === 'guessed' && (changes.region ?? changes.sector) !== undefined
      const placing = moved ? 'rough' : pinned ? 'exact' : vouched ? 'rough' : undefined
      ctx.step.about = changes.name ?? system.name
      ctx.step.edits = `system:${id}:${grid ? 'grid' : Object.keys(changes).join()}`
      systemRows.update(ctx, id, { ...changes, ...moved, placing, sortName: changes.name && folded(changes.name) })
      if (changes.name) ctx.announce(renamed, { ref: `system:${id}`, from: system.name, to: changes.name })
    },
  ),

  /** For pickers: names that begin with the search come first. */
  'systems.find': query({ search: input.line.default(''), limit: input.whole(1, 200).default(20) }, (ctx, given) => {
    const position = sql`instr(${systems.sortName}, ${folded(given.search)})`
    const matching = (where: typeof position) =>
      ctx.db.select().from(systems).where(and(charted, where)).orderBy(systems.sortName).limit(given.limit).all()
    return [...matching(sql`${position} = 1`), ...matching(sql`${position} > 1`)]
      .slice(0, given.limit)
      .map((system) => placeOf(ctx, system))
  }),

  'systems.create': command('New system', { ...systemInput, secret: z.boolean().default(false) }, (ctx, given) => {
    const id = addSystem(ctx, given)
    setSecret(ctx, `system:${id}`, given.secret)
    ctx.step.about = given.name
    return { id }
  }),
}
