import { desc, eq } from 'drizzle-orm'
import { z } from 'zod'
import { command, type Ctx, input, query, type ReadCtx, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { type Actor, cardOf, theParty, who } from '../../cast/actors'
import { momentsOf, nowOf } from '../../campaign/calendar'
import { characterAt, pointsOf } from '../../cast/characters'
import {
  entries,
  entry,
  latestSession,
  runningSession,
  type Session,
  sessionRows,
  sessions,
  type PcSnapshot,
} from '../../campaign/log'
import { adoptRecentPlay } from './adopt'
import { threadsApi, threadsOf } from './threads'

export const sessionName = ({ number, title }: Pick<Session, 'number' | 'title'>): string =>
  title ? `Session ${number}: ${title}` : `Session ${number}`

const headOf = (session: Session) => {
  const { id, number, title, playedOn, planned, endedAt } = session
  return { id, number, title, playedOn, planned, running: endedAt === null, name: sessionName(session) }
}

function sessionView(ctx: ReadCtx, session: Session) {
  const moment = momentsOf(ctx)
  const { startedAt, endedAt, attended, prep, summary, xp, credits, undated } = session
  const dates = { started: moment(startedAt), ended: endedAt === null ? null : moment(endedAt) }
  return { ...headOf(session), ...dates, attended, prep, summary, xp, credits, undated }
}

function snapshotOf(ctx: ReadCtx, actor: Actor): PcSnapshot {
  const { level, hp, maxHp, standing } = cardOf(ctx, actor)
  const { force, destiny, darkSide } = pointsOf(ctx, actor)
  return { who: who(actor), level, hp, maxHp, standing, forcePoints: force.total, destiny, darkSide }
}

/** How the party stood as a game session ended, or stands now if it still runs. */
export const partyAfter = (ctx: ReadCtx, session: Session): PcSnapshot[] =>
  session.endedAt === null ? theParty(ctx).map((actor) => snapshotOf(ctx, actor)) : session.party

const marked = entry<{ number: number; begins: boolean }>('session.marked', {
  topic: 'time',
  text: ({ number, begins }) => say`Session ${number} ${begins ? 'begins' : 'ends'}.`,
})

export const sessionNumbered = (ctx: ReadCtx, number: number): Session | undefined =>
  ctx.db.select().from(sessions).where(eq(sessions.number, number)).get()

const nextNumber = (ctx: ReadCtx) => (latestSession(ctx)?.number ?? 0) + 1

const nextPlanned = (ctx: ReadCtx) =>
  ctx.db.select().from(sessions).where(eq(sessions.planned, true)).orderBy(sessions.number).get()

/** A game session that is not running: one that is planned, or one from before the campaign came to Starlane. */
export const addSession = (ctx: Ctx, draft: Partial<typeof sessions.$inferInsert>): Session =>
  sessionRows.insert(ctx, {
    number: nextNumber(ctx),
    playedOn: ctx.realNow,
    startedAt: nowOf(ctx),
    endedAt: nowOf(ctx),
    ...draft,
  })

const editInput = z
  .object({
    number: input.whole(0, 100_000),
    title: input.line,
    playedOn: z.int('That is not a date.').min(0, 'That is before 1970.').max(8e12, 'That is too far off.'),
    attendedIds: input.ids,
    prep: input.prose,
    summary: input.prose,
    xp: input.whole(0, 1e9).nullable(),
    credits: input.whole(-1e12, 1e12).nullable(),
  })
  .partial().shape

export const sessionsApi = {
  ...threadsApi,

  'sessions.current': query({}, (ctx) => {
    const running = runningSession(ctx)
    return { running: running ? headOf(running) : null, nextNumber: nextPlanned(ctx)?.number ?? nextNumber(ctx) }
  }),

  'sessions.list': query(input.page, (ctx, { limit, offset }) =>
    ctx.db.select().from(sessions).orderBy(desc(sessions.number)).limit(limit).offset(offset).all().map(headOf),
  ),

  'sessions.get': query({ id: input.id }, (ctx, { id }) => {
    const session = sessionRows.get(ctx, id)
    return { ...sessionView(ctx, session), threads: threadsOf(ctx, session) }
  }),

  'sessions.plan': command('Plan a session', { title: input.line.default('') }, (ctx, { title }) => ({
    id: addSession(ctx, { title, planned: true }).id,
  })),

  /** Starts the next one that is planned, or else a new one. */
  'sessions.start': command('Start a session', { title: input.line.default('') }, (ctx, { title }) => {
    const running = runningSession(ctx)
    if (running) throw new Refusal(`Session ${running.number} is still running.`)
    const { id, number } = nextPlanned(ctx) ?? addSession(ctx, {})
    const begun = { planned: false, playedOn: ctx.realNow, startedAt: nowOf(ctx), endedAt: null }
    sessionRows.update(ctx, id, { ...begun, title: title || undefined, attended: theParty(ctx).map(who) })
    adoptRecentPlay(ctx, id)
    marked(ctx, { number, begins: true })
    ctx.step.anchor = true
    return { id }
  }),

  'sessions.end': command('End the session', {}, (ctx) => {
    const running = runningSession(ctx)
    if (!running) throw new Refusal('No session is running.')
    marked(ctx, { number: running.number, begins: false })
    // In a new campaign, the party is often made during its first session.
    const attended = running.attended.length ? undefined : theParty(ctx).map(who)
    sessionRows.update(ctx, running.id, { endedAt: nowOf(ctx), party: partyAfter(ctx, running), attended })
    return { id: running.id }
  }),

  'sessions.edit': command('Edit a session', { id: input.id, ...editInput }, (ctx, { id, attendedIds, ...changes }) => {
    const session = sessionRows.get(ctx, id)
    const other = changes.number === undefined ? undefined : sessionNumbered(ctx, changes.number)
    if (other && other.id !== id) throw new Refusal(`There is already a session ${other.number}.`, 'number')
    const attendee = (actorId: number) =>
      session.attended.find(({ ref }) => ref === `character:${actorId}`) ??
      who(characterAt(ctx, actorId, 'attendedIds'))
    if (!attendedIds) ctx.step.edits = `session:${id}:${Object.keys(changes).join()}`
    sessionRows.update(ctx, id, { ...changes, attended: attendedIds?.map(attendee) })
  }),

  /** Its log lines are kept, outside any session. */
  'sessions.delete': command('Delete a session', { id: input.id }, (ctx, { id }) => {
    ctx.step.about = sessionName(sessionRows.get(ctx, id))
    ctx.db.update(entries).set({ sessionId: null }).where(eq(entries.sessionId, id)).run()
    sessionRows.remove(ctx, id)
  }),
}
