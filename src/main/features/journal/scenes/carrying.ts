// No scene is lost: not when a game session ends before it, and not when its session is deleted.
import { and, eq, gt, sql } from 'drizzle-orm'
import { sortBy, uniqBy } from 'es-toolkit'
import type { Ctx } from '../../../core'
import { count } from '../../../rules/words'
import { prepared } from '../../../store'
import { type Session, sessionRows, sessions } from '../../campaign/log'
import { addSession, sessionName } from '../sessions'
import { arrange, isOver, type Scene, sceneRows, scenesOf, sessionAtHand } from './scene'
import { scenes } from './tables'

const unplayed = prepared((db) =>
  db
    .select()
    .from(scenes)
    .where(sql`played = 0`),
)

/** Scenes that were not reached open the next run sheet. Until there is one, they stay where they were. */
export function carryScenesOver(ctx: Ctx): void {
  const next = sessionAtHand(ctx)
  if (!next) return
  const missed = unplayed(ctx.db)
    .all()
    .flatMap((scene) => {
      const session = sessionRows.find(ctx, scene.sessionId)
      return session && isOver(session) ? [{ ...scene, number: session.number }] : []
    })
  for (const { id, carriedFrom, number } of missed) sceneRows.update(ctx, id, { carriedFrom: carriedFrom ?? number })
  const carried = [...scenesOf(ctx, null), ...sortBy(missed, ['number', 'place'])]
  if (!carried.length) return
  const sheet = uniqBy([...carried, ...scenesOf(ctx, next.id)], ({ id }) => id)
  arrange(ctx, next.id, sheet)
}

export function passScenesOn(ctx: Ctx, { session, heir }: { session: Session; heir?: Session }): void {
  const own = scenesOf(ctx, session.id)
  if (!own.length) return
  const heirId = heir?.id ?? null
  arrange(ctx, heirId, [...own, ...scenesOf(ctx, heirId)])
  const kept = count(own.length, 'scene')
  const told = heir ? `Moved ${kept} to ${sessionName(heir)}.` : `Kept ${kept} for the next session.`
  ctx.step.kept = [...(ctx.step.kept ?? []), told]
}

export function putOff(ctx: Ctx, scene: Scene): void {
  const number = sessionRows.find(ctx, scene.sessionId)?.number ?? -1
  const later = and(eq(sessions.planned, true), gt(sessions.number, number))
  const next = ctx.db.select().from(sessions).where(later).orderBy(sessions.number).get()
  const { id } = next ?? addSession(ctx, { planned: true })
  arrange(ctx, id, [scene, ...scenesOf(ctx, id)])
  carryScenesOver(ctx)
}
