// Times every procedure through the dispatcher, with its commit to disk and without IPC.
import { mapValues, sortBy } from 'es-toolkit'
import { Refusal } from '../../src/main/rules/refusal'
import { type Play, playing } from '../../src/main/sample/script'
import { chanceFrom } from '../support/chance'
import { LEAD_UPS } from '../support/moves'
import { type Name, playTurn, PROCEDURES, type Table } from '../support/player'
import { SCENES } from './scenes'
import { timingOf } from './timing'

/** How many more rounds than samples are played, for the procedures that are often refused. */
const PATIENCE = 5

/** Nothing, where the play so far rules the scene out. The procedure then makes do with its random move. */
function sceneFor(name: Name, play: Play): object | undefined {
  try {
    return SCENES[name]?.(play)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

/**
 * Each round plays the procedures in a new order, so that each makes work for the others. A sample is a move's last
 * call, which has all its answers and succeeds. Each procedure's first compiles its statements, and is left out.
 */
export async function timeProcedures(table: Table, seed: string, samples: number) {
  const any = chanceFrom(seed)
  const play = playing(table.campaign)
  const { settings } = play('campaign.get', {})
  const times = Object.fromEntries(PROCEDURES.map((name) => [name, []])) as Record<Name, number[]>
  const isShort = (name: Name) => times[name].length <= samples

  for (let round = 0; round < samples * PATIENCE && PROCEDURES.some(isShort); round++) {
    const turns = PROCEDURES.map((name) => ({ name, seed: any.int(0, 1e9) }))
    for (const turn of sortBy(turns, ['seed'])) {
      // A redo is possible only straight after an undo.
      if (turn.name === 'history.redo') await playTurn(table, { ...turn, name: 'history.undo' })
      if (isShort(turn.name)) for (const name of LEAD_UPS[turn.name] ?? []) await playTurn(table, { ...turn, name })
      const scene = isShort(turn.name) && sceneFor(turn.name, play)
      const exchange = await playTurn(table, turn, scene || undefined)
      if (exchange?.reply.status === 'done') times[turn.name].push(exchange.ms)
      // A rule that stayed switched off could not be timed.
      if (turn.name === 'campaign.configure') play('campaign.configure', settings)
    }
  }
  return mapValues(times, (all) => timingOf(all.slice(1)))
}
