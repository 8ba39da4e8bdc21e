import { desc, eq, gt, lt, or, sql } from 'drizzle-orm'
import type { Ctx } from '../../../core'
import { count } from '../../../rules/words'
import { entries, type Session, sessionRows, sessions } from '../../campaign/log'
import { sessionDeleting, sessionName } from './session'
import { threads } from './tables'
import { threadRows } from './threads'

/** The game session after this one, or else the one before it. */
function neighbourOf(ctx: Ctx, { number }: Session): Session | undefined {
  const all = () => ctx.db.select().from(sessions)
  return (
    all().where(gt(sessions.number, number)).orderBy(sessions.number).limit(1).get() ??
    all().where(lt(sessions.number, number)).orderBy(desc(sessions.number)).limit(1).get()
  )
}

function keepLinesAsPrep(ctx: Ctx, session: Session): string[] {
  const { changes: lines } = ctx.db
    .update(entries)
    // A line that was made public by hand would stay so outside any session.
    .set({ sessionId: null, secret: sql`nullif(${entries.secret}, 0)` })
    .where(eq(entries.sessionId, session.id))
    .run()
  return lines ? [`Kept ${count(lines, 'log line')} as prep.`] : []
}

function passThreadsOn(ctx: Ctx, session: Session): string[] {
  const { id, planned } = session
  const heir = neighbourOf(ctx, session)
  const own = ctx.db
    .select()
    .from(threads)
    .where(or(eq(threads.openedIn, id), eq(threads.closedIn, id)))
    .all()
  const moved = (sessionId: number | null) => (sessionId === id ? (heir?.id ?? null) : sessionId)
  for (const thread of own) {
    // The players have yet to learn of what a planned session was to open.
    const secret = thread.secret || (planned && thread.openedIn === id)
    threadRows.update(ctx, thread.id, { openedIn: moved(thread.openedIn), closedIn: moved(thread.closedIn), secret })
  }
  if (!own.length) return []
  const kept = count(own.length, 'thread')
  return [heir ? `Moved ${kept} to ${sessionName(heir)}.` : `Kept ${kept} open for the next session.`]
}

/** Its log lines and threads outlive it. */
export function deleteSession(ctx: Ctx, session: Session): void {
  ctx.step.about = sessionName(session)
  ctx.step.kept = [...keepLinesAsPrep(ctx, session), ...passThreadsOn(ctx, session)]
  ctx.announce(sessionDeleting, { session, heir: neighbourOf(ctx, session) })
  sessionRows.remove(ctx, session.id)
}
