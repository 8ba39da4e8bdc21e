// What every import does about the records that are already there, and how it reports.
import { and, eq } from 'drizzle-orm'
import { z } from 'zod'
import { type ReadCtx, say } from '../../../core'
import { count, folded } from '../../../rules/words'
import { param, prepared } from '../../../store'
import { type Actor, actors } from '../../cast/actors'
import { entry } from '../../campaign/log'

/** What to do with a record that the campaign already has. */
export const existingInput = z.enum(['update', 'skip']).default('skip')

export interface Tally {
  added: number
  updated: number
  skipped: number
}

export type Existing = z.output<typeof existingInput>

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
