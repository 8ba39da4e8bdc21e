// An NPC's attitude and a faction's standing are one thing: a dated history, of which the latest change holds.
import { desc, eq } from 'drizzle-orm'
import { type Ctx, named, type Named, type ReadCtx, type Ref, say, telling } from '../../../core'
import type { Attitude } from '../../../rules/attitudes'
import { param, prepared, records } from '../../../store'
import { momentsOf, nowOf } from '../../campaign/calendar'
import { entry } from '../../campaign/log'
import { deleteRecord, type Particular, recordAt } from '../../campaign/records'
import { isSecret, setSecret } from '../../campaign/secrets'
import { standings } from './tables'

export type Standing = typeof standings.$inferSelect

export const standingRows = records(standings, 'change of attitude')

export const standingName = (ctx: ReadCtx, { id, about, attitude }: Standing): Named =>
  named('standing', { id, name: `${recordAt(ctx, about)?.name} is ${attitude}` })

const latestFirst = prepared((db) =>
  db
    .select()
    .from(standings)
    .where(eq(standings.about, param('ref')))
    .orderBy(desc(standings.at), desc(standings.id)),
)

const standingsOf = (ctx: ReadCtx, ref: Ref): Standing[] => latestFirst(ctx.db).all({ ref })

export const standingOn = (ctx: ReadCtx, ref: Ref, at = nowOf(ctx)) =>
  standingsOf(ctx, ref).find((each) => each.at <= at)

/** Null where the GM had not yet said. */
export const attitudeOf = (ctx: ReadCtx, ref: Ref, at?: number): Attitude | null =>
  standingOn(ctx, ref, at)?.attitude ?? null

export function addStanding(ctx: Ctx, draft: typeof standings.$inferInsert, secret: boolean): Standing {
  const standing = standingRows.insert(ctx, draft)
  setSecret(ctx, `standing:${standing.id}`, secret)
  return standing
}

const changed = entry<{ who: Named; attitude: Attitude; reason: string }>('standing.changed', {
  topic: 'people',
  text: ({ who, attitude, reason }) => say`${who} is now ${attitude} toward the party${reason ? `: ${reason}` : '.'}`,
})

/** The line is as secret as the change. One that is dated in the past is background, and no part of tonight's story. */
export function logStanding(ctx: Ctx, standing: Standing): void {
  const { about, at, attitude, reason } = standing
  if (at < nowOf(ctx)) return
  telling(ctx, { causes: [standingName(ctx, standing)] }, () =>
    changed(ctx, { who: recordAt(ctx, about)!, attitude, reason }),
  )
}

/** The latest first. */
export function standingViews(ctx: ReadCtx, about: Ref) {
  const moment = momentsOf(ctx)
  const holding = standingOn(ctx, about)
  return standingsOf(ctx, about).map(({ id, at, attitude, reason }) => {
    const ref: Ref = `standing:${id}`
    return { id, ref, at, attitude, reason, day: moment(at).day, holds: id === holding?.id, secret: isSecret(ctx, ref) }
  })
}

export const standingParticulars = (ctx: ReadCtx, about: Ref): Particular[] =>
  standingViews(ctx, about).map(({ ref, at, attitude, reason, day, holds }) => ({
    label: about.startsWith('faction:') ? 'Standing' : 'Attitude',
    text: say`${attitude} from ${day}${reason && ': '}${reason}`,
    onCard: holds,
    source: ref,
    at,
  }))

export function deleteStandingsOf(ctx: Ctx, { ref }: Named): void {
  for (const { id } of standingsOf(ctx, ref)) deleteRecord(ctx, `standing:${id}`)
}
