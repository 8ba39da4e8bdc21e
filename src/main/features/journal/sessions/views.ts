import type { ReadCtx } from '../../../core'
import { momentsOf } from '../../campaign/calendar'
import type { PcSnapshot, Session } from '../../campaign/log'
import { type Actor, cardOf, theParty, who } from '../../cast/actors'
import { pointsOf } from '../../cast/characters'
import { sessionName } from './session'
import { threadsOf } from './threads'

export const headOf = (session: Session) => {
  const { id, number, title, playedOn, planned, endedAt } = session
  return { id, number, title, playedOn, planned, running: endedAt === null, name: sessionName(session) }
}

export function sessionPage(ctx: ReadCtx, session: Session) {
  const moment = momentsOf(ctx)
  const { startedAt, endedAt, attended, prep, summary, xp, credits, undated } = session
  const dates = { started: moment(startedAt), ended: endedAt === null ? null : moment(endedAt) }
  const threads = threadsOf(ctx, session)
  return { ...headOf(session), ...dates, attended, prep, summary, xp, credits, undated, threads }
}

function snapshotOf(ctx: ReadCtx, actor: Actor): PcSnapshot {
  const { level, hp, maxHp, standing } = cardOf(ctx, actor)
  const { force, destiny, darkSide } = pointsOf(ctx, actor)
  return { who: who(actor), level, hp, maxHp, standing, forcePoints: force.total, destiny, darkSide }
}

/** How the party stood as a game session ended, or stands now if it still runs. */
export const partyAfter = (ctx: ReadCtx, session: Session): PcSnapshot[] =>
  session.endedAt === null ? theParty(ctx).map((actor) => snapshotOf(ctx, actor)) : session.party
