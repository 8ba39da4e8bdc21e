import { and, eq, ne, type SQLWrapper, sql } from 'drizzle-orm'
import { sortBy } from 'es-toolkit'
import { named, type Named, type ReadCtx, survey } from '../../../core'
import { folded } from '../../../rules/words'
import { actors } from '../../cast/actors'
import { lanes, systems } from '../../world/atlas'
import { isWithheld } from './note'
import { mentionText } from './source'
import { notes } from './tables'

const MOST = 12

/** The records of higher features that a note may mention. */
export const alsoMentionable = survey<undefined, Named>('alsoMentionable')

/** What `@` offers for the letters typed so far: names that start with them first. */
export function mentionable(ctx: ReadCtx, search: string) {
  const start = folded(search)
  const words = search.split(' ').map(folded)
  const has = (column: SQLWrapper) => and(...words.map((word) => sql`instr(${column}, ${word}) > 0`))
  const best = (column: SQLWrapper) => sql`instr(${column}, ${start}) <> 1, ${column}`
  const matches = ({ name }: { name: string }) => words.every((word) => folded(name).includes(word))
  const laneNames = ctx.db.select({ id: lanes.id, name: lanes.name }).from(lanes).where(eq(lanes.hidden, false)).all()

  const found = [
    ...ctx.db
      .select({ id: actors.id, name: actors.name, kind: actors.kind })
      .from(actors)
      .where(and(has(actors.sortName), ne(actors.listing, 'prepared')))
      .orderBy(sql`${actors.party} desc`, best(actors.sortName))
      .limit(MOST)
      .all()
      .map((actor) => named(actor.kind, actor)),
    ...ctx.db
      .select({ id: notes.id, name: notes.title })
      .from(notes)
      .where(has(notes.sortTitle))
      .orderBy(best(notes.sortTitle))
      .limit(MOST)
      .all()
      .map((note) => named('note', note)),
    ...ctx.db
      .select({ id: systems.id, name: systems.name })
      .from(systems)
      .where(and(has(systems.sortName), eq(systems.hidden, false), eq(systems.deepSpace, false)))
      .orderBy(best(systems.sortName))
      .limit(MOST)
      .all()
      .map((system) => named('system', system)),
    ...laneNames.filter(matches).map((lane) => named('lane', lane)),
    ...ctx.gather(alsoMentionable, undefined).filter(matches),
  ]
  return sortBy(found, [({ name }) => Number(!folded(name).startsWith(start))])
    .slice(0, MOST)
    .map((record) => ({ ...record, secret: isWithheld(ctx, record.ref), text: mentionText(record) }))
}
