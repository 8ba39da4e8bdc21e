import { z } from 'zod'
import { command, input } from '../../../core'
import { deleteRecord } from '../../campaign/records'
import { addPlace, editPlace, placeAt } from './place'

const details = { description: input.line.optional(), systemId: input.id.nullable().optional() }

export const placesApi = {
  'places.create': command(
    'New place',
    { name: input.name, ...details, secret: z.boolean().optional() },
    (ctx, given) => {
      ctx.step.about = given.name
      return { id: addPlace(ctx, given).id }
    },
  ),

  'places.edit': command(
    'Edit',
    { id: input.id, name: input.name.optional(), ...details },
    (ctx, { id, ...changes }) => {
      const place = placeAt(ctx, id, 'id')
      ctx.step.about = changes.name ?? place.name
      if (changes.systemId === undefined) ctx.step.edits = `place:${id}:${Object.keys(changes).join()}`
      editPlace(ctx, place, changes)
    },
  ),

  'places.delete': command('Delete', { id: input.id }, (ctx, { id }) => {
    ctx.step.about = placeAt(ctx, id, 'id').name
    deleteRecord(ctx, `place:${id}`)
  }),
}
