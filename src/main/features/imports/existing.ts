import { and, eq } from 'drizzle-orm'
import { type ReadCtx, say } from '../../core'
import { count, folded } from '../../rules/words'
import { type Actor, actors } from '../actors'
import type { Tally } from '../importFiles'
import { entry } from '../log'

/** The character or ship in the lists that has this name, whatever its case or accents. */
export const actorNamed = (ctx: ReadCtx, kind: Actor['kind'], name: string): Actor | undefined =>
  ctx.db
    .select()
    .from(actors)
    .where(and(eq(actors.kind, kind), eq(actors.listing, 'listed'), eq(actors.sortName, folded(name))))
    .get()

export const imported = entry<Tally & { what: string }>('import.done', {
  topic: 'upkeep',
  secret: true,
  text: ({ what, added, updated, skipped }) =>
    say`Imported ${count(added, what)}; ${updated} updated, ${skipped} skipped.`,
})
