import { z } from 'zod'
import { command, input, type Named, query, say } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { entry } from '../../campaign/log'
import { pictureInput, storePicture } from '../../campaign/pictures'
import { deleteRecord } from '../../campaign/records'
import { actorRows, cardOf, who } from './actor'
import { findActors, listInput } from './listing'

const removed = entry<{ who: Named }>('actor.removed', {
  topic: 'upkeep',
  secret: true,
  text: ({ who }) => say`${who} is removed from the campaign.`,
})

export const actorsApi = {
  'actors.card': query({ id: input.id }, (ctx, { id }) => cardOf(ctx, actorRows.get(ctx, id))),

  'actors.find': query(
    { kind: z.enum(['character', 'ship']).optional(), search: listInput.search },
    (ctx, { kind, search }) => findActors(ctx, search, kind).map((actor) => cardOf(ctx, actor)),
  ),

  'actors.setPortrait': command('Portrait', { id: input.id, picture: pictureInput.nullable() }, (ctx, given) => {
    ctx.step.about = actorRows.get(ctx, given.id).name
    actorRows.update(ctx, given.id, { portrait: given.picture && storePicture(ctx, given.picture, 'picture') })
  }),

  'actors.delete': command('Delete', { id: input.id }, (ctx, { id }) => {
    const actor = actorRows.find(ctx, id)
    if (!actor) throw new Refusal('There is no such character or ship in this campaign.', 'id')
    removed(ctx, { who: who(actor) })
    deleteRecord(ctx, who(actor).ref)
  }),
}
