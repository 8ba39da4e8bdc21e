import { say } from '../../../core'
import { actorRows } from '../../cast/actors'
import { state } from '../../cast/effects'

export const DOGFIGHT_PENALTY = -5

/** Each of the two ships holds one, about the other. */
export const dogfighting = state('dogfight', {
  name: 'In a dogfight',
  naming: (other) => say`Dogfight with ${other}`,
  text: 'It cannot move, or fire at anyone else. Outsiders fire at it at −5.',
  rule: 'O17',
  lasts: { until: 'encounterEnd' },
  about: { rows: actorRows, whenDeleted: 'ends' },
})

export const hasShot = state('dogfightShot', {
  name: 'Has a shot',
  naming: (other) => say`Has a shot at ${other}`,
  text: 'Its pilot may fire one weapon, as a swift action.',
  rule: 'O17',
  lasts: { until: 'thisTurnEnds' },
  about: { rows: actorRows, whenDeleted: 'ends' },
  endsQuietly: true,
})

export const outflown = state('outflown', {
  name: 'Outflown',
  text: 'Its gunners attack at −5 until its next turn.',
  rule: 'O17',
  lasts: { until: 'turnStart' },
  modifiers: [{ to: 'attack', value: DOGFIGHT_PENALTY }],
})
