import { actorRows } from '../../cast/actors'
import { state } from '../../cast/effects'

/** It is about the ship whose trench it is, or about nothing in a canyon. */
export const trenchRun = state<{ dc: number }>('trench', {
  name: ({ dc }) => `Trench run, DC ${dc}`,
  text: 'Its pilot rolls each turn to keep off the walls.',
  figure: ({ dc }) => ({ value: dc }),
  rule: 'U3',
  lasts: { until: 'encounterEnd' },
  about: { rows: actorRows, whenDeleted: 'ends' },
})

export const layingTacticalFire = state('tacticalFire', {
  name: 'Laying tactical fire',
  text: 'It has given up its attacks for the round.',
  rule: 'B10',
})

export const underTacticalFire = state('underTacticalFire', {
  name: 'Tactical fire',
  rule: 'B10',
  about: { rows: actorRows, whenDeleted: 'ends' },
})
