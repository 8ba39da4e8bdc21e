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

/** `2 d ahead of`, `level with`: how one's now stands to another's. */
export function timeApart(ctx: ReadCtx, one: Grouped, other: Grouped): string {
  const lead = nowOf(ctx, one) - nowOf(ctx, other)
  return lead ? `${spanText(Math.abs(lead), 2)} ${lead > 0 ? 'ahead of' : 'behind'}` : 'level with'
}

function setGroup(ctx: Ctx, actor: Actor, groupId: number | null): void {
  actorRows.update(ctx, actor.id, { groupId })
  for (const one of aboard(ctx, actor)) setGroup(ctx, one, groupId)
}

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

/** Moves people and ships, with all who are aboard, to a group or to the world. What is overdue there is settled. */
export function moveToGroup(ctx: Ctx, movers: readonly Actor[], groupId: number | null): void {
  for (const actor of movers) setGroup(ctx, actor, groupId)
  inTimeOf(ctx, { groupId }, () => settleOverdue(ctx))
  for (const left of new Set(movers.map((actor) => actor.groupId))) {
    if (left && left !== groupId && groupRows.find(ctx, left)) dropIfEmpty(ctx, left, groupId)
  }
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
  if (movers.length) moveToGroup(ctx, movers, group.id)
}
