import { playing } from '../../src/main/sample/script'

export const WALL_CLOCK = () => 0

/** Commands that each write to several tables. Character 1 is a Chain partner. */
const TURNS = [
  () => ['harm.hit', { targetIds: [1], amount: 4 }],
  () => ['history.undo', {}],
  (turn) => ['log.note', { text: `Turn ${turn}` }],
  () => ['checks.roll', { actorId: 1, skill: 'Use Computer' }],
  () => ['clock.advance', { by: '10m' }],
]

export const playTurn = (campaign, turn) => playing(campaign)(...TURNS[turn % TURNS.length](turn))
