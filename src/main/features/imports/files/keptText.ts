// Words that an import has no place for, or writes over, are kept in a secret note on their record.
import { and, eq } from 'drizzle-orm'
import { difference } from 'es-toolkit'
import { type Ctx, input, type Named, type ReadCtx } from '../../../core'
import { isSecret } from '../../campaign/secrets'
import { type Actor, actorRows, who } from '../../cast/actors'
import { characterRows } from '../../cast/characters'
import { addNote, notes, setNoteBody } from '../../journal/notes'
import { joinTexts } from './passages'

/** Adds the text to the record's note of that title, unless it is there already. */
export function keepOnRecord(ctx: Ctx, record: Named, heading: string, text: string): void {
  const about = record.ref
  const title = `${heading} ${record.name}`.slice(0, input.LIMITS.name)
  const body = text.slice(0, input.LIMITS.prose)
  const namesakes = ctx.db
    .select()
    .from(notes)
    .where(and(eq(notes.about, about), eq(notes.title, title)))
    .all()
  if (namesakes.some((note) => note.body.includes(body))) return

  // A note that the GM has revealed must not gain text.
  const own = namesakes.findLast(({ id }) => isSecret(ctx, `note:${id}`))
  const joined = joinTexts([own?.body ?? '', body])
  if (own && joined.length <= input.LIMITS.prose) setNoteBody(ctx, own.id, joined)
  else addNote(ctx, { title, kind: 'other', body, tags: [], about })
}

export const keepInNote = (ctx: Ctx, actor: Actor, heading: string, text: string): void =>
  keepOnRecord(ctx, who(actor), heading, text)

/** What the GM may have typed on a sheet, other than its printed numbers. */
function wordsOn(ctx: ReadCtx, id: number): string[] {
  const { description, feats, talents, skills, attacks, languages, possessions } = actorRows.get(ctx, id)
  const classAbilities = characterRows.find(ctx, id)?.classAbilities ?? []
  return [
    ...(description ? [`Description: ${description}`] : []),
    ...(possessions ? [`Possessions: ${possessions}`] : []),
    ...languages.map((name) => `Language: ${name}`),
    ...feats.map((name) => `Feat: ${name}`),
    ...talents.map((name) => `Talent: ${name}`),
    ...classAbilities.map((name) => `Class ability: ${name}`),
    ...skills.map(({ name }) => `Skill: ${name}`),
    ...attacks.map(({ name, damage }) => `Attack: ${name} (${damage})`),
  ]
}

export function keepReplaced(ctx: Ctx, record: Named, texts: string[]): void {
  if (texts.length) keepOnRecord(ctx, record, 'Replaced by an import:', joinTexts(texts))
}

/** Runs an update of a sheet, and keeps the words that it takes off. */
export function keepingReplaced(ctx: Ctx, actor: Actor, update: () => void): void {
  const before = wordsOn(ctx, actor.id)
  update()
  keepReplaced(ctx, who(actor), difference(before, wordsOn(ctx, actor.id)))
}
