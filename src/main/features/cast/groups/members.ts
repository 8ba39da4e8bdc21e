// T5: who goes with which group of a split party.
import { eq } from 'drizzle-orm'
import { type Ctx, type Named, type ReadCtx } from '../../../core'
import { spanText } from '../../../rules/time'
import { param, prepared } from '../../../store'
import {
  allGroups,
  clocks,
  type Grouped,
  groupInPlay,
  groupRows,
  inTimeOf,
  nowOf,
  putInPlay,
} from '../../campaign/calendar'
import { settleOverdue } from '../../campaign/clock'
import { restrict } from '../../campaign/log'
import { idIn } from '../../campaign/records'
import { aboard, type Actor, actorRows, actors, theParty } from '../actors'

const inGroup = prepared((db) =>
  db
    .select()
    .from(actors)
    .where(eq(actors.groupId, param('groupId')))
    .orderBy(actors.kind, actors.sortName),
)

export const membersOf = (ctx: ReadCtx, groupId: number): Actor[] => inGroup(ctx.db).all({ groupId })

/** The PCs, or the party's ships, for whom the clock is running: all of them, unless the party is split. */
export function partyInPlay(ctx: ReadCtx, kind: Actor['kind'] = 'character'): Actor[] {
  const playing = groupInPlay(ctx)
  return theParty(ctx, kind).filter(({ groupId }) => groupId === playing)
}

export function groupOfActor(ctx: ReadCtx, { ref }: Named): number[] {
  const groupId = /^(character|ship):/.test(ref) && actorRows.find(ctx, idIn(ref))?.groupId
  return groupId ? [groupId] : []
}

/**
 * T6: how many seconds someone is past what is happening to `another`, or below zero, short of it.
 * Those of one group, and those who go with the world, share every moment.
 */
export function leadOver(ctx: Ctx, someone: Actor, another: Actor): number {
  if (!someone.groupId || someone.groupId === another.groupId) return 0
  return nowOf(ctx, someone) - (ctx.telling.at ?? nowOf(ctx, another))
}

/** `2 d ahead of`, `level with`: how one's now stands to another's. */
function timeApart(ctx: ReadCtx, one: Grouped, other: Grouped): string {
  const lead = nowOf(ctx, one) - nowOf(ctx, other)
  return lead ? `${spanText(Math.abs(lead), 2)} ${lead > 0 ? 'ahead of' : 'behind'}` : 'level with'
}

/** Someone, and all whom they carry who share their time. */
export const withPassengers = (ctx: ReadCtx, actor: Actor): Actor[] => [
  actor,
  ...aboard(ctx, actor)
    .filter(({ groupId, party }) => !party || groupId === actor.groupId)
    .flatMap((one) => withPassengers(ctx, one)),
]

function removeGroup(ctx: Ctx, groupId: number): void {
  for (const { id } of membersOf(ctx, groupId)) actorRows.update(ctx, id, { groupId: null })
  if (groupInPlay(ctx) === groupId) clocks.update(ctx, 1, { groupId: null })
  groupRows.remove(ctx, groupId)
}

/** A group that everyone has left is no more, and a party with one group is together again. */
function dropIfEmpty(ctx: Ctx, groupId: number, heirId: number | null): void {
  if (membersOf(ctx, groupId).length) return
  const others = allGroups(ctx).filter(({ id }) => id !== groupId)
  if (groupInPlay(ctx) === groupId) putInPlay(ctx, heirId ?? others[0]!.id)
  removeGroup(ctx, groupId)
  if (others.length === 1) removeGroup(ctx, others[0]!.id)
}

/** Moves people and ships to a group, or to the world. Whatever of theirs is overdue there is settled. */
export function regroup(
  ctx: Ctx,
  movers: readonly Actor[],
  groupId: number | null,
  { leaving = movers.map(({ id }) => actorRows.get(ctx, id).groupId) } = {},
): void {
  for (const { id } of movers) actorRows.update(ctx, id, { groupId })
  inTimeOf(ctx, { groupId }, () => settleOverdue(ctx))
  for (const left of new Set(leaving)) {
    if (left && left !== groupId && groupRows.find(ctx, left)) dropIfEmpty(ctx, left, groupId)
  }
  // Another group may have come into play.
  settleOverdue(ctx)
}

/**
 * T5: joining a fight, or boarding, moves people into the group of `host`, or if it has none, into the one in play.
 * One of the party who is at another time comes only if the GM overrules it. Does nothing while the party is together.
 */
export function joinGroup(ctx: Ctx, joiners: readonly { id: number }[], host?: Grouped): void {
  const playing = groupInPlay(ctx)
  if (!playing) return
  const group = groupRows.get(ctx, host?.groupId ?? playing)
  const movers = joiners.map(({ id }) => actorRows.get(ctx, id)).filter(({ groupId }) => groupId !== group.id)
  for (const actor of movers.filter((actor) => actor.party && nowOf(ctx, actor) !== group.now)) {
    const reason = `${actor.name} is ${timeApart(ctx, actor, { groupId: group.id })} ${group.name}, and would take up that group’s time.`
    restrict(ctx, 'T5', actor.id, reason, { skippable: true })
  }
  if (movers.length)
    regroup(
      ctx,
      movers.flatMap((actor) => withPassengers(ctx, actor)),
      group.id,
    )
}
