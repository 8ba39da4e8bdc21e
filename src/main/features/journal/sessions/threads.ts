import { and, eq, gte, isNull, lte, or } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import { z } from 'zod'
import { command, input, type ReadCtx } from '../../../core'
import { param, prepared, records } from '../../../store'
import { type Session, sessionRows, sessions } from '../../campaign/log'
import { threads } from './tables'

export const threadRows = records(threads, 'thread')

const opened = alias(sessions, 'opened')
const closed = alias(sessions, 'closed')

const openAt = prepared((db) =>
  db
    .select({
      id: threads.id,
      text: threads.text,
      secret: threads.secret,
      closedIn: threads.closedIn,
      since: opened.number,
    })
    .from(threads)
    .innerJoin(opened, eq(opened.id, threads.openedIn))
    .leftJoin(closed, eq(closed.id, threads.closedIn))
    .where(and(lte(opened.number, param('number')), or(isNull(threads.closedIn), gte(closed.number, param('number'))))),
)

/** Those that were open when a game session ended, and those that it closed. */
export const threadsOf = (ctx: ReadCtx, { id, number }: Session) =>
  openAt(ctx.db)
    .all({ number })
    .map(({ closedIn, ...thread }) => ({ ...thread, closed: closedIn === id }))

export const threadsApi = {
  'threads.open': command(
    'Open a thread',
    { sessionId: input.id, text: input.filledLine, secret: z.boolean().default(true) },
    (ctx, given) => ({
      id: threadRows.add(ctx, {
        text: given.text,
        secret: given.secret,
        openedIn: sessionRows.get(ctx, given.sessionId).id,
      }),
    }),
  ),

  /** `closedIn` is the game session that closes it; null opens it again. */
  'threads.edit': command(
    'Edit a thread',
    { id: input.id, text: input.filledLine.optional(), secret: z.boolean().optional(), closedIn: input.id.nullish() },
    (ctx, { id, ...changes }) => {
      if (changes.closedIn) sessionRows.get(ctx, changes.closedIn)
      threadRows.update(ctx, threadRows.get(ctx, id).id, changes)
    },
  ),

  'threads.delete': command('Delete a thread', { id: input.id }, (ctx, { id }) =>
    threadRows.remove(ctx, threadRows.get(ctx, id).id),
  ),
}
