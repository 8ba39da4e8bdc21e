// When the party has seen someone. It is read from the log, so it follows undo and corrected dates.
import { and, asc, desc, eq, inArray, isNotNull, or, sql } from 'drizzle-orm'
import { type Named, type ReadCtx, type Ref, say } from '../../../core'
import { datesOf } from '../../campaign/calendar'
import { entries, entry, gmReading, sessionRows, subjects } from '../../campaign/log'
import { idsOfLinesMentioning } from '../mentions'

const SEEN = 'person.seen'

export const seen = entry<{ who: Named; where?: Named }>(SEEN, {
  topic: 'people',
  text: ({ who, where }) => say`The party meets ${who}${where && say` at ${where}`}.`,
})

/** A meeting that the GM recorded, or an open line of a game session: one of their fights, or a note that mentions them. */
function showsThem(ctx: ReadCtx, ref: Ref) {
  const naming = ctx.db.select({ id: subjects.entryId }).from(subjects).where(eq(subjects.ref, ref))
  const inPlay = and(isNotNull(entries.sessionId), sql`${entries.secret} is not 1`)
  return or(
    and(inArray(entries.id, naming), or(eq(entries.kind, SEEN), and(inPlay, isNotNull(entries.fightId)))),
    and(inArray(entries.id, idsOfLinesMentioning(ref)), inPlay),
  )
}

export function sightingsOf(ctx: ReadCtx, ref: Ref) {
  const date = datesOf(ctx)
  function sighting(direction: typeof asc) {
    // The plus keeps SQLite from walking the whole log by its index of dates.
    const order = [direction(sql`+${entries.at}`), direction(entries.id)]
    const line = ctx.db
      .select()
      .from(entries)
      .where(showsThem(ctx, ref))
      .orderBy(...order)
      .limit(1)
      .get()
    if (!line) return null
    const session = sessionRows.find(ctx, line.sessionId)
    return {
      id: line.id,
      when: date(line.at),
      session: session ? { id: session.id, number: session.number } : null,
      text: gmReading(line, date).text,
    }
  }
  return { firstSeen: sighting(asc), lastSeen: sighting(desc) }
}
