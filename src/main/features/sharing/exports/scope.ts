// Which game sessions an export covers, and what is kept from the players in them.
import { and, between, count, eq, ne, sql } from 'drizzle-orm'
import { groupBy, sortBy } from 'es-toolkit'
import { z } from 'zod'
import { input, type ReadCtx } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { campaignName } from '../../campaign/settings'
import { entries, sessionRows, sessions, subjects } from '../../campaign/log'
import { recordAt, secrets } from '../../campaign/secrets'
import { sessionName } from '../../journal/sessions'
import { SOURCES } from './sources'

const sessionNumber = input.whole(0, 1e9).optional()

/** One session by id, a range by number, or with neither the whole campaign. */
export const scopeInput = { sessionId: input.id.optional(), from: sessionNumber, to: sessionNumber }

export const editionInput = {
  ...scopeInput,
  audience: z.enum(['gm', 'players']).default('players'),
  rolls: z.boolean().default(false),
}

type Scope = z.output<z.ZodObject<typeof scopeInput>>

const isWhole = ({ sessionId, from, to }: Scope) => [sessionId, from, to].every((bound) => bound === undefined)

function within({ sessionId, from = 0, to = 1e9 }: Scope) {
  if (from > to) throw new Refusal('The range ends before it begins.', 'to')
  return sessionId ? eq(sessions.id, sessionId) : between(sessions.number, from, to)
}

export function editionOf(ctx: ReadCtx, given: z.output<z.ZodObject<typeof editionInput>>) {
  const source = SOURCES[given.audience]
  if (given.sessionId && !source.knowsSession(sessionRows.get(ctx, given.sessionId)))
    throw new Refusal('That session is still being planned, so only the GM’s export has it.', 'sessionId')
  const { id, number, title, planned } = sessions
  const covered = ctx.db
    .select({ id, number, title, planned })
    .from(sessions)
    .where(within(given))
    .orderBy(number)
    .all()
    .filter(source.knowsSession)
  const first = covered[0]
  const last = covered.at(-1)
  const whole = isWhole(given)
  const campaign = campaignName(ctx)
  if (!whole && !first) throw new Refusal('No session in that range has been played.', 'to')
  const single = !whole && first === last
  const chapters: { id: number | null; name: string }[] = covered.map((each) => ({
    id: each.id,
    name: sessionName(each),
  }))
  if (whole && source.lines(ctx, { sessionId: null, limit: 1 }).length)
    chapters.push({ id: null, name: 'Outside the sessions' })
  return {
    source,
    rolls: given.rolls,
    whole,
    single,
    chapters,
    title: whole ? campaign : single ? sessionName(first!) : `Sessions ${first!.number} to ${last!.number}`,
    subtitle: `${whole ? 'The whole campaign' : campaign}, for the ${source.edition}`,
  }
}

export type Edition = ReturnType<typeof editionOf>

const MOST_CAUSES = 20

/** How many lines of play are GM-only, and how many more are hidden by secret records. Bookkeeping is not counted. */
export function withheldIn(ctx: ReadCtx, scope: Scope) {
  const played = ctx.db
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(within(scope), eq(sessions.planned, false)))
  const inPlay = and(sql`${entries.sessionId} in ${played}`, ne(entries.topic, 'upkeep'))
  const gmOnly = ctx.db
    .select({ lines: count() })
    .from(entries)
    .where(and(inPlay, eq(entries.secret, true)))
    .get()!.lines
  const hidden = ctx.db
    .select({ entryId: subjects.entryId, ref: subjects.ref, name: subjects.name })
    .from(entries)
    .crossJoin(subjects)
    .crossJoin(secrets)
    .where(
      and(inPlay, sql`${entries.secret} is not 1`, eq(subjects.entryId, entries.id), eq(secrets.ref, subjects.ref)),
    )
    .all()
  const byRecord = Object.values(groupBy(hidden, ({ ref }) => ref))
  const causes = sortBy(byRecord, [(lines) => -lines.length])
    .slice(0, MOST_CAUSES)
    .map((lines) => {
      const { ref, name } = lines[0]!
      return { ref, name, lines: lines.length, ...recordAt(ctx, ref) }
    })
  const byRecords = new Set(hidden.map(({ entryId }) => entryId)).size
  return { lines: gmOnly + byRecords, gmOnly, causes, otherCauses: byRecord.length - causes.length }
}
