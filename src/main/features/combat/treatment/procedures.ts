import { z } from 'zod'
import { command, input, type ReadCtx } from '../../../core'
import { actorRows, needAlive } from '../../cast/actors'
import { characterAt } from '../../cast/characters'
import { giveFirstAid, performSurgery, repair } from './treatment'

const both = { patientId: input.id, healerId: input.id }

const peopleIn = (ctx: ReadCtx, { patientId, healerId }: { patientId: number; healerId: number }) => ({
  patient: needAlive(actorRows.get(ctx, patientId), 'patientId'),
  healer: needAlive(characterAt(ctx, healerId, 'healerId'), 'healerId'),
})

/** None of these moves the clock, or pays the healer. */
export const treatmentApi = {
  'treatment.firstAid': command('First aid', both, (ctx, given) => giveFirstAid(ctx, peopleIn(ctx, given))),

  'treatment.surgery': command('Surgery', { ...both, bacta: z.boolean().default(false) }, (ctx, given) =>
    performSurgery(ctx, peopleIn(ctx, given), given.bacta),
  ),

  'treatment.repair': command('Mend', both, (ctx, given) => repair(ctx, peopleIn(ctx, given))),
}
