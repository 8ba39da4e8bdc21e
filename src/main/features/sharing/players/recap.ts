// What players may know of a game session's record, beyond its lines.
import { eq } from 'drizzle-orm'
import type { Named, ReadCtx } from '../../../core'
import { type Session, sessions } from '../../campaign/log'
import { isSecret } from '../../campaign/secrets'
import { partyAfter, threadsOf } from '../../journal/sessions'
import { involvesSecret, type Trip } from '../../travel/trips'

export const playersKnowOf = (ctx: ReadCtx, { ref }: Pick<Named, 'ref'>): boolean => !isSecret(ctx, ref)

export const playersKnowSession = (session: Pick<Session, 'planned'>): boolean => !session.planned

export function playersRecord(ctx: ReadCtx, session: Session) {
  const planned = ctx.db.select({ number: sessions.number }).from(sessions).where(eq(sessions.planned, true)).all()
  return {
    prep: '',
    attended: session.attended.filter((who) => playersKnowOf(ctx, who)),
    party: partyAfter(ctx, session).filter(({ who }) => playersKnowOf(ctx, who)),
    threads: threadsOf(ctx, session).filter(
      ({ secret, since }) => !secret && !planned.some(({ number }) => number === since),
    ),
  }
}

type Journey = Pick<Trip, 'id' | 'shipId' | 'fromId' | 'toId' | 'endedInId'>

/** Where a ship set out, and where it is bound or, once it has `ended`, where it came out. */
export const courseOf = (trip: Journey, ended: boolean) => ({
  fromId: trip.fromId,
  toId: (ended && trip.endedInId) || trip.toId,
})

export function playersCourse(ctx: ReadCtx, trip: Journey, ended: boolean) {
  const course = courseOf(trip, ended)
  return !involvesSecret(ctx, trip) && playersKnowOf(ctx, { ref: `system:${course.toId}` }) ? course : undefined
}
