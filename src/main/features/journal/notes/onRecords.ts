// What becomes of the notes on a record, as the record changes.
import { eq } from 'drizzle-orm'
import { escapeRegExp } from 'es-toolkit'
import { type Ctx, input, type Named, type ReadCtx, type Ref } from '../../../core'
import { count } from '../../../rules/words'
import { setSecret } from '../../campaign/secrets'
import { noteRows, titled } from './note'
import { mentions, notes } from './tables'

const notesOn = (ctx: ReadCtx, ref: Ref) =>
  ctx.db.select({ id: notes.id, title: notes.title }).from(notes).where(eq(notes.about, ref)).all()

/** A deleted record's notes stand on their own, and are secret. */
export function releaseNotesOn(ctx: Ctx, { ref }: Named): void {
  for (const { id } of notesOn(ctx, ref)) {
    noteRows.update(ctx, id, { about: null })
    setSecret(ctx, `note:${id}`, true)
  }
}

/** A note is named after its record, and would otherwise go on showing a name that the GM has put away. */
export function retitleNotesOn(ctx: Ctx, { ref, from, to }: { ref: Ref; from: string; to: string }): void {
  const wholeName = new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(from)}(?![\\p{L}\\p{N}])`, 'iu')
  for (const { id, title } of notesOn(ctx, ref)) {
    // A title that already has a longer new name, as “Kira Sol” has when Kira becomes Kira Sol, is right as it is.
    if (to.includes(from) && title.includes(to)) continue
    noteRows.update(ctx, id, titled(title.replace(wholeName, () => to).slice(0, input.LIMITS.name)))
  }
}

export function notesReferringTo(ctx: ReadCtx, ref: Ref): string[] {
  const own = notesOn(ctx, ref).length
  const mentioning = ctx.db.select({ id: mentions.id }).from(mentions).where(eq(mentions.ref, ref)).all().length
  return [
    ...(own ? [`${count(own, 'note')} on it, kept as secret`] : []),
    ...(mentioning ? [`${count(mentioning, 'note')} mentioning it, kept`] : []),
  ]
}
