import { z } from 'zod'
import { command, type Ctx, input, query, type ReadCtx } from '../../../core'
import { inField, Refusal } from '../../../rules/refusal'
import { spanText } from '../../../rules/time'
import { allGroups, clocks, groupRows, momentsOf, putInPlay } from '../../campaign/calendar'
import { settleOverdue } from '../../campaign/clock'
import { actorRows, who } from '../../cast/actors'
import { joinGroup, membersOf, regroup } from '../../cast/groups'
import { gapBefore, rejoin } from './rejoining'
import { needFreeName, split, withCompany } from './splitting'

const groupAt = (ctx: ReadCtx, id: number, field: string) => inField(field, () => groupRows.get(ctx, id))

const someIds = input.ids.min(1, 'Choose at least one character or ship.')

const actorsAt = (ctx: Ctx, ids: number[]) =>
  inField('ids', () => [...new Set(ids)].map((id) => actorRows.get(ctx, id)))

function playGroup(ctx: Ctx, id: number): void {
  putInPlay(ctx, id)
  // A group that is behind may have set something going in the world, which this one is already past.
  settleOverdue(ctx)
}

export const groupsApi = {
  /** Empty while the party is together. A group's `lead` is in seconds, over the group in play. */
  'groups.list': query({}, (ctx) => {
    const { now, groupId } = clocks.get(ctx, 1)
    const moment = momentsOf(ctx)
    return allGroups(ctx).map((group) => {
      const lead = group.now - now
      const members = membersOf(ctx, group.id).filter(({ listing }) => listing === 'listed')
      return {
        id: group.id,
        name: group.name,
        inPlay: group.id === groupId,
        now: moment(group.now),
        lead,
        leadText: lead ? `${spanText(Math.abs(lead), 2)} ${lead > 0 ? 'ahead' : 'behind'}` : 'level',
        members: members.map((actor) => ({ id: actor.id, ...who(actor), party: actor.party })),
      }
    })
  }),

  /** Whether the log may hold lines that were played out of the galaxy's order. */
  'groups.everSplit': query({}, (ctx) => clocks.get(ctx, 1).everSplit),

  /** With `play`, the new group is put in play at once. */
  'groups.split': command(
    'Split the party',
    { name: input.name, ids: someIds, play: z.boolean().default(false) },
    (ctx, { name, ids, play }) => {
      const { id } = split(ctx, name, actorsAt(ctx, ids))
      if (play) playGroup(ctx, id)
      return { id }
    },
  ),

  'groups.play': command('Switch group', { id: input.id }, (ctx, { id }) => {
    ctx.step.about = groupAt(ctx, id, 'id').name
    playGroup(ctx, id)
  }),

  'groups.rename': command('Rename a group', { id: input.id, name: input.name }, (ctx, { id, name }) => {
    needFreeName(ctx, name, groupAt(ctx, id, 'id').id)
    ctx.step.about = name
    groupRows.update(ctx, id, { name })
  }),

  /** With a null group, they go with the world. */
  'groups.move': command('Change group', { ids: someIds, groupId: input.id.nullable() }, (ctx, { ids, groupId }) => {
    const chosen = actorsAt(ctx, ids)
    const movers = withCompany(ctx, chosen)
    ctx.step.about = chosen[0]?.name
    if (groupId) return joinGroup(ctx, movers, { groupId: groupAt(ctx, groupId, 'groupId').id })
    const ofParty = movers.find(({ party }) => party)
    if (ofParty) throw new Refusal(`${ofParty.name} is of the party, and so needs a group.`, 'ids')
    regroup(ctx, movers, null)
  }),

  'groups.gap': query({ ids: input.ids.optional() }, (ctx, { ids }) => gapBefore(ctx, ids)),

  /** `ids` are those of groups; without them, the whole party rejoins. */
  'groups.rejoin': command('Rejoin', { ids: input.ids.optional() }, (ctx, { ids }) => rejoin(ctx, ids)),
}
