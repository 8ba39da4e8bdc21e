import { sql } from 'drizzle-orm'
import { type Ctx, named, type Named, type ReadCtx } from '../../../core'
import { param, prepared, records } from '../../../store'
import { runningSession, type Session } from '../../campaign/log'
import { nextPlanned } from '../sessions'
import { scenes } from './tables'

export type Scene = typeof scenes.$inferSelect

export const sceneRows = records(scenes, 'scene')

export const sceneName = ({ id, title }: Scene): Named => named('scene', { id, name: title })

const inSession = prepared((db) =>
  db
    .select()
    .from(scenes)
    .where(sql`${scenes.sessionId} is ${param('sessionId')}`)
    .orderBy(scenes.place),
)

/** A run sheet, in order. */
export const scenesOf = (ctx: ReadCtx, sessionId: number | null): Scene[] => inSession(ctx.db).all({ sessionId })

export const isOver = ({ planned, endedAt }: Session): boolean => !planned && endedAt !== null

/** The game session whose run sheet stands on the Table: the one in play, or else the next that is planned. */
export const sessionAtHand = (ctx: ReadCtx): Session | undefined => runningSession(ctx) ?? nextPlanned(ctx)

/** Makes these scenes a game session's run sheet, in this order. */
export function arrange(ctx: Ctx, sessionId: number | null, sheet: Scene[]): void {
  for (const [place, { id }] of sheet.entries()) sceneRows.update(ctx, id, { sessionId, place })
}
