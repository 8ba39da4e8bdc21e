import { state } from '../../cast/effects'

/** How far a ship moved in the last round in which it did, which is how fast it is going in a collision. */
export const lastMove = state<{ squares: number }>('lastMove', {
  name: ({ squares }) => `Moved ${squares}`,
  figure: ({ squares }) => ({ value: squares }),
  rule: 'S1',
  lasts: { until: 'encounterEnd' },
})
