import { and, desc, eq, gt, gte, isNull, max, ne } from 'drizzle-orm'
import { command, confirm, type Ctx, event, input, query, type ReadCtx, say } from '../../core'
import { Refusal } from '../../rules/refusal'
import { count } from '../../rules/words'
import { momentsOf, nowOf } from '../calendar'
import { entries, entry, latestSession, runningSession, type Session, sessionRows, sessions } from '../log'

export const sessionName = ({ number, title }: Pick<Session, 'number' | 'title'>): string =>
  title ? `Session ${number}: ${title}` : `Session ${number}`

export function sessionView(ctx: ReadCtx, session: Session) {
  const moment = momentsOf(ctx)
  const { id, number, title, playedOn, startedAt, endedAt } = session
  const ended = endedAt === null ? null : moment(endedAt)
  return { id, number, title, playedOn, name: sessionName(session), started: moment(startedAt), ended }
}

export type SessionView = ReturnType<typeof sessionView>

export const sessionEnding = event<Session>('sessionEnding')

const marked = entry<{ number: number; begins: boolean }>('session.marked', {
  topic: 'time',
  text: ({ number, begins }) => say`Session ${number} ${begins ? 'begins' : 'ends'}.`,
})

/** Play that is more recent than this may belong to a game session that the GM forgot to start. */
const ONE_EVENING = 6 * 60 * 60 * 1000

function adoptRecentPlay(ctx: Ctx, sessionId: number): void {
  const previous = ctx.db.select({ id: max(entries.id) }).from(entries)
  const lastInSession = previous.where(eq(entries.sessionId, latestBefore(ctx, sessionId))).get()?.id ?? 0
  const recent = and(
    isNull(entries.sessionId),
    gt(entries.id, lastInSession),
    gte(entries.realAt, ctx.realNow - ONE_EVENING),
  )
  const play = ctx.db
    .select({ at: entries.at, topic: entries.topic })
    .from(entries)
    .where(and(recent, ne(entries.topic, 'upkeep')))
    .orderBy(entries.id)
    .all()
  // Setting up brings no rolls and no wounds.
  if (!play[0] || !play.some(({ topic }) => topic === 'roll' || topic === 'harm')) return
  const adopts = confirm(ctx, {
    key: 'session:adopt',
    title: 'Has this session already begun?',
    detail: `${count(play.length, 'line')} of play were logged in the last few hours, outside any session. As prep, players do not see them.`,
    yes: 'Yes, they belong to this session',
    no: 'No, that was prep',
    assume: false,
  })
  if (!adopts) return
  ctx.db.update(entries).set({ sessionId }).where(recent).run()
  sessionRows.update(ctx, sessionId, { startedAt: play[0].at })
}

const latestBefore = (ctx: ReadCtx, sessionId: number): number =>
  ctx.db
    .select({ id: sessions.id })
    .from(sessions)
    .where(ne(sessions.id, sessionId))
    .orderBy(desc(sessions.number))
    .get()?.id ?? 0

export const sessionsApi = {
  'sessions.current': query({}, (ctx) => {
    const running = runningSession(ctx)
    return { running: running ? sessionView(ctx, running) : null, nextNumber: (latestSession(ctx)?.number ?? 0) + 1 }
  }),

  'sessions.list': query(input.page, (ctx, { limit, offset }) =>
    ctx.db
      .select()
      .from(sessions)
      .orderBy(desc(sessions.number))
      .limit(limit)
      .offset(offset)
      .all()
      .map((session) => sessionView(ctx, session)),
  ),

  'sessions.start': command('Start a session', { title: input.line.default('') }, (ctx, { title }) => {
    const running = runningSession(ctx)
    if (running) throw new Refusal(`Session ${running.number} is still running.`)
    const number = (latestSession(ctx)?.number ?? 0) + 1
    const id = sessionRows.add(ctx, { number, title, playedOn: ctx.realNow, startedAt: nowOf(ctx) })
    adoptRecentPlay(ctx, id)
    marked(ctx, { number, begins: true })
    ctx.step.anchor = true
    return { id }
  }),

  'sessions.end': command('End the session', {}, (ctx) => {
    const running = runningSession(ctx)
    if (!running) throw new Refusal('No session is running.')
    ctx.announce(sessionEnding, running)
    marked(ctx, { number: running.number, begins: false })
    sessionRows.update(ctx, running.id, { endedAt: nowOf(ctx) })
    return { id: running.id }
  }),

  'sessions.edit': command('Edit a session', { id: input.id, title: input.line }, (ctx, { id, title }) => {
    ctx.step.edits = `session:${id}:title`
    sessionRows.update(ctx, sessionRows.get(ctx, id).id, { title })
  }),
}
