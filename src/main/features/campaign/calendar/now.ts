// What time it is. A split party has a now for each group (T5), and the clock shows that of the group in play.
import { type Ctx, type Named, type ReadCtx, survey } from '../../../core'
import { withinTime } from '../../../rules/dateText'
import type { Instant } from '../../../rules/time'
import { prepared, records } from '../../../store'
import { clock, groups } from './tables'

export type Group = typeof groups.$inferSelect

/** A character, a ship, or anything else that goes with a group. With no group, it goes with the world. */
export interface Grouped {
  groupId: number | null
}

export const clocks = records(clock, 'clock')
export const groupRows = records(groups, 'group')

/** The now of someone's group. The world's people, like the GM, live at the now of the group in play. */
export const nowOf = (ctx: ReadCtx, someone?: Grouped | null): Instant =>
  someone?.groupId ? groupRows.get(ctx, someone.groupId).now : clocks.get(ctx, 1).now

export function setNow(ctx: Ctx, instant: Instant): void {
  const now = withinTime(instant)
  clocks.update(ctx, 1, { now })
  const groupId = groupInPlay(ctx)
  if (groupId) groupRows.update(ctx, groupId, { now })
}

/** The id of the group in play; null while the party is together. */
export const groupInPlay = (ctx: ReadCtx): number | null => clocks.get(ctx, 1).groupId

const everyGroup = prepared((db) => db.select().from(groups).orderBy(groups.id))

/** None while the party is together, and otherwise at least two. */
export const allGroups = (ctx: ReadCtx): Group[] => everyGroup(ctx.db).all()

/** The furthest that any group has come. */
export const latestNow = (ctx: ReadCtx): Instant =>
  groupInPlay(ctx) ? Math.max(...allGroups(ctx).map(({ now }) => now)) : nowOf(ctx)

/** The now of the group that is furthest behind. */
export const earliestNow = (ctx: ReadCtx): Instant =>
  groupInPlay(ctx) ? Math.min(...allGroups(ctx).map(({ now }) => now)) : nowOf(ctx)

/** T5: whether the party is split, and the group in play has not reached an instant. */
export const isYetToHappen = (ctx: ReadCtx, at: Instant): boolean => groupInPlay(ctx) !== null && at > nowOf(ctx)

export const putInPlay = (ctx: Ctx, groupId: number): void =>
  clocks.update(ctx, 1, { groupId, now: groupRows.get(ctx, groupId).now })

/** Runs `act` with someone's group in play, so that any time it takes passes for them and for nobody else. */
export function inTimeOf<T>(ctx: Ctx, { groupId }: Grouped, act: () => T): T {
  const playing = groupInPlay(ctx)
  if (!groupId || !playing || groupId === playing) return act()
  putInPlay(ctx, groupId)
  const result = act()
  // That group may have been emptied meanwhile.
  if (groupRows.find(ctx, playing)) putInPlay(ctx, playing)
  return result
}

/** The id of the group that a record goes with. */
export const groupOfRecord = survey<Named, number>('groupOfRecord')

/** When something that names these records happens: at the now of the first of them that has a group. */
export function nowAbout(ctx: ReadCtx, involved: readonly Named[]): Instant {
  const { now, groupId: playing } = clocks.get(ctx, 1)
  const [groupId] = playing ? involved.flatMap((record) => ctx.gather(groupOfRecord, record)) : []
  return groupId ? nowOf(ctx, { groupId }) : now
}
