// The states that a ship's systems put it in, or that decide what those systems can do.
import { say } from '../../../core'
import { BLINDED } from '../../../rules/capitalShips'
import { actorRows } from '../../cast/actors'
import { state } from '../../cast/effects'

const STALLS = { engines: 'Dead in space', collision: 'Stopped by a collision', settled: 'Settled, beacon on' }

export type Stall = keyof typeof STALLS

export const stalled = state<{ cause: Stall }>('stalled', {
  name: ({ cause }) => STALLS[cause],
  text: 'Its speed is 0.',
  rule: 'K1',
})

export const uncontrolled = state('uncontrolled', {
  name: 'Out of control',
  text: 'It runs straight on, and can neither ram nor evade.',
  rule: 'K1',
})

export const blindedSensors = state('blindedSensors', {
  name: 'Blinded sensors',
  rule: 'U8',
  lasts: { until: 'turnEnd' },
  modifiers: [{ to: 'attack', value: BLINDED.concealment }],
})

export const underShields = state('underShields', {
  name: 'Under the shields',
  naming: (ship) => say`Under ${ship}’s shields`,
  text: 'Its attacks on that ship meet no shields, and armor alone.',
  rule: 'U1',
  lasts: { until: 'encounterEnd' },
  about: { rows: actorRows, whenDeleted: 'ends' },
})

export const angled = state('angled', {
  name: 'Shields angled',
  naming: (attacker) => say`Shields toward ${attacker}`,
  text: 'Its shields are stronger against that attacker, and weaker against every other.',
  rule: 'S3',
  lasts: { until: 'encounterEnd' },
  about: { rows: actorRows, whenDeleted: 'ends' },
})
