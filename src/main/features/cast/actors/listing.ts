// Lists of characters and ships, and finding one by name.
import { and, count, desc, eq, sql, type SQL } from 'drizzle-orm'
import { uniqBy } from 'es-toolkit'
import { z } from 'zod'
import { input, type ReadCtx } from '../../../core'
import { folded } from '../../../rules/words'
import { secretIn } from '../../campaign/secrets'
import type { Actor } from './actor'
import { actors } from './tables'

const SORTS = {
  name: [actors.sortName],
  level: [desc(actors.level), actors.sortName],
  hurt: [desc(actors.step), desc(actors.hpLost), actors.sortName],
  newest: [desc(actors.id)],
}

export const listInput = {
  show: z.enum(['all', 'party', 'others', 'droid', 'beast', 'secret', 'slain']).default('all'),
  search: input.line.default(''),
  sort: z.enum(['name', 'level', 'hurt', 'newest']).default('name'),
  ...input.page,
}

const nameHas = (search: string) =>
  folded(search)
    .split(' ')
    .filter(Boolean)
    .map((word) => sql`instr(${actors.sortName}, ${word})`)

export function listActors(ctx: ReadCtx, kind: Actor['kind'], given: z.output<z.ZodObject<typeof listInput>>) {
  const shown: Record<typeof given.show, SQL | undefined> = {
    all: undefined,
    party: eq(actors.party, true),
    others: eq(actors.party, false),
    droid: eq(actors.nature, 'droid'),
    beast: eq(actors.nature, 'beast'),
    secret: secretIn(kind, actors.id),
    slain: eq(actors.slain, true),
  }
  const where = and(eq(actors.kind, kind), eq(actors.listing, 'listed'), shown[given.show], ...nameHas(given.search))
  const page = ctx.db.select().from(actors).where(where)
  return {
    total: ctx.db.select({ total: count() }).from(actors).where(where).get()?.total ?? 0,
    rows: page
      .orderBy(...SORTS[given.sort])
      .limit(given.limit)
      .offset(given.offset)
      .all(),
  }
}

/** For pickers: the party, then the copies in a fight, then everyone else. */
export function findActors(ctx: ReadCtx, search: string, kind?: Actor['kind']): Actor[] {
  const kinds = kind ? [kind] : (['character', 'ship'] as const)
  const groups = [eq(actors.party, true), eq(actors.listing, 'fighting'), eq(actors.listing, 'listed')]
  const matching = (group: SQL, kind: Actor['kind']) =>
    ctx.db
      .select()
      .from(actors)
      .where(and(eq(actors.kind, kind), group, ...nameHas(search)))
      .orderBy(actors.sortName)
      .limit(15)
      .all()
  return uniqBy(
    groups.flatMap((group) => kinds.flatMap((each) => matching(group, each))),
    ({ id }) => id,
  )
}
