// T5: groups come together again, at the later of their times.
import { type Ctx, type ReadCtx, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { spanText } from '../../../rules/time'
import { listOf } from '../../../rules/words'
import { allGroups, type Group, groupInPlay, groupRows, momentsOf, nowOf, putInPlay } from '../../campaign/calendar'
import { advance, agendaView } from '../../campaign/clock'
import { entry } from '../../campaign/log'
import { membersOf, regroup } from '../../cast/groups'

const rejoined = entry<{ whole: boolean }, { names: string[] }>('groups.rejoined', {
  topic: 'travel',
  text: ({ whole }) => say`${whole ? 'The party is together again.' : 'Part of the party meets up again.'}`,
  aside: ({ names }) => say`${listOf(names)} become one.`,
})

/** The groups that meet, oldest first, and when. With no ids, all of them do. */
function meeting(ctx: ReadCtx, ids: number[] | undefined) {
  if (!allGroups(ctx).length) throw new Refusal('The party is not split.')
  for (const id of ids ?? []) groupRows.get(ctx, id)
  const groups = allGroups(ctx).filter(({ id }) => ids?.includes(id) ?? true)
  if (groups.length < 2) throw new Refusal('Choose at least two groups.', 'ids')
  const at = Math.max(...groups.map(({ now }) => now))
  // The furthest behind goes first, so that what befalls it reaches the others at its proper time.
  const lagging = groups.filter(({ now }) => now < at).sort((a, b) => a.now - b.now)
  return { groups: groups as [Group, ...Group[]], at, lagging }
}

const MOST_LISTED = 50

/** What each lagging group has yet to live through. A party that is together has no gap. */
export function gapBefore(ctx: ReadCtx, ids: number[] | undefined) {
  const { at, lagging } = ids || groupInPlay(ctx) ? meeting(ctx, ids) : { at: nowOf(ctx), lagging: [] }
  return {
    when: momentsOf(ctx)(at),
    lagging: lagging.map(({ id, name, now }) => ({
      id,
      name,
      span: spanText(at - now, 2),
      due: agendaView(ctx, MOST_LISTED, at, id),
    })),
  }
}

/** If something stops a lagging group on the way, it is left in play there, and the groups stay apart. */
export function rejoin(ctx: Ctx, ids: number[] | undefined) {
  const { groups, at, lagging } = meeting(ctx, ids)
  for (const { id } of lagging) {
    putInPlay(ctx, id)
    const { now, remainder } = advance(ctx, at)
    if (remainder) return { rejoined: false, now }
  }
  const [heir, ...others] = groups
  const whole = groups.length === allGroups(ctx).length
  const names = groups.map(({ name }) => name)
  putInPlay(ctx, heir.id)
  const members = others.flatMap(({ id }) => membersOf(ctx, id))
  regroup(ctx, members, heir.id, { leaving: others.map(({ id }) => id) })
  rejoined(ctx, { whole }, { names })
  ctx.step.about = listOf(names)
  return { rejoined: true, now: momentsOf(ctx)(at) }
}
