import { and, sql } from 'drizzle-orm'
import { z } from 'zod'
import { command, input, query } from '../../core'
import { GRID } from '../../rules/galaxy'
import { REGIONS } from '../../rules/regions'
import { folded } from '../../rules/words'
import { setSecret } from '../secrets'
import { addSystem, charted, placeOf } from './systems'
import { systems } from './tables'

export { chartGalaxy } from './builtIn'
export * from './systems'
export { lanes, systems } from './tables'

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
