import { and, desc, gt, gte, isNotNull, isNull, ne } from 'drizzle-orm'
import { confirm, type Ctx } from '../../../core'
import { count } from '../../../rules/words'
import { entries, sessionRows } from '../../campaign/log'

/** Play that is more recent than this may belong to a game session that the GM forgot to start. */
const ONE_EVENING = 6 * 60 * 60 * 1000

export function adoptRecentPlay(ctx: Ctx, sessionId: number): void {
  const lastInSession = ctx.db
    .select({ id: entries.id })
    .from(entries)
    .where(isNotNull(entries.sessionId))
    .orderBy(desc(entries.id))
    .get()
  const recent = and(
    isNull(entries.sessionId),
    gt(entries.id, lastInSession?.id ?? 0),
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
