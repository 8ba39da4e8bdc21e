import type { Moves, Picker } from './picker'

const people = (any: Picker) => ({ patientId: any.actor('hp_lost > 0'), healerId: any.character() })

export const treatmentMoves: Moves = {
  'treatment.firstAid': people,
  'treatment.surgery': (any) => ({ ...people(any), bacta: any.chance() }),
  'treatment.repair': (any) => ({
    ...people(any),
    patientId: any.actor(`nature IN ('droid', 'vehicle') AND hp_lost > 0`),
  }),
}
