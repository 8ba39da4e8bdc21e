import { and, eq } from 'drizzle-orm'
import { type ReadCtx, say } from '../../../core'
import { count, folded } from '../../../rules/words'
import { param, prepared } from '../../../store'
import { type Actor, actors } from '../../cast/actors'
import type { Tally } from '../files'
import { entry } from '../../campaign/log'

const listedAs = prepared((db) =>
  db
    .select()
    .from(actors)
    .where(and(eq(actors.kind, param('kind')), eq(actors.listing, 'listed'), eq(actors.sortName, param('name')))),
)

/** The character or ship in the lists that has this name, whatever its case or accents. */
export const actorNamed = (ctx: ReadCtx, kind: Actor['kind'], name: string): Actor | undefined =>
  listedAs(ctx.db).get({ kind, name: folded(name) })

export const imported = entry<Tally & { what: string }>('import.done', {
  topic: 'upkeep',
  secret: true,
  text: ({ what, added, updated, skipped }) =>
    say`Imported ${count(added, what)}; ${updated} updated, ${skipped} skipped.`,
})
