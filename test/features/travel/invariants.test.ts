import { test } from 'vitest'
import { TRAVEL_INVARIANTS } from '../../checks/invariants/travel'
import { chanceFrom } from '../../support/chance'
import { ACTIONS, playTurn } from '../../support/player'
import { sampleTables } from '../../support/randomPlay'

// Among all procedures, two moves seldom meet on one ship, so most turns are drawn from these.
const TRAVEL = ACTIONS.filter((name) =>
  /^(trips|ships|clock|calendar|crew|secrets)\.|^(systems|lanes|actors)\.delete|^harm\.slay/.test(name),
)

const OFTEN = ['trips.jump', 'trips.jump', 'ships.board', 'ships.create', 'ships.place', 'clock.set']

const SEEDS = Array.from({ length: Number(process.env.PLAY_RUNS ?? 4) }, (_, index) => index + 1)

test.each(SEEDS)(
  'T1 A9: travel and time hold together after every step of random play, seed %i',
  (seed) =>
    sampleTables()(async (table) => {
      const any = chanceFrom(seed)
      const played = []
      for (let turn = 0; turn < 150; turn++) {
        const name = any.of(any.of([ACTIONS, TRAVEL, TRAVEL, OFTEN, OFTEN]))
        const backwards = name === 'clock.set' && any.chance() ? { to: `-${any.span()}` } : undefined
        const exchange = await playTurn(table, { name, seed: `${seed}:${turn}` }, backwards)
        if (exchange?.reply.status !== 'done') continue
        played.push(`${name} ${JSON.stringify(exchange.input)}`)
        try {
          for (const holds of TRAVEL_INVARIANTS) holds(table.campaign)
        } catch (error) {
          error.message += `\nAfter:\n${played.slice(-4).join('\n')}`
          throw error
        }
      }
    }),
  120_000,
)
