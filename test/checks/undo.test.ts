import { deepStrictEqual } from 'node:assert'
import { expect, test } from 'vitest'
import { api } from '../../src/main/api'
import { playing } from '../../src/main/sample/script'
import { chanceFrom } from '../support/chance'
import { LEAD_UPS, moves } from '../support/moves'
import { ACTIONS, PROCEDURES } from '../support/player'
import { forAnyPlay, playTurns, sampleTables } from '../support/randomPlay'
import { stateOf, wholeStateOf } from '../support/state'

/** Plays the turns, undoes them all, and redoes them all. */
async function expectReversible(table, turns) {
  const { campaign } = table
  const play = playing(campaign)
  const first = stateOf(campaign)
  let before = wholeStateOf(campaign)
  function onReply(exchange) {
    const { name, reply } = exchange
    const after = wholeStateOf(campaign)
    if (reply.status !== 'done' || api[name].kind === 'query') deepStrictEqual(after, before)
    before = after
    table.onReply?.(exchange)
  }
  await playTurns({ ...table, onReply }, turns)
  const last = stateOf(campaign)

  let steps = 0
  for (; play('history.get', {}).undo; steps++) play('history.undo', {})
  expect(stateOf(campaign)).toEqual(first)
  for (; steps > 0; steps--) play('history.redo', {})
  expect(stateOf(campaign)).toEqual(last)
}

test('every procedure has a move in test/support/moves', () => {
  expect(Object.keys(moves).sort()).toEqual(PROCEDURES.toSorted())
})

test('any play, fully undone, gives the first state, and redone gives the last', () => forAnyPlay(expectReversible))

test('every procedure succeeds in play that is undone and redone', async () => {
  const withSample = sampleTables()
  const any = chanceFrom('every procedure')
  const untried = new Set(PROCEDURES)
  const onReply = ({ name, reply }) => {
    // A command that changed nothing has not put undo to the test.
    const idle = api[name].kind === 'command' && reply.changed?.every((table) => table === 'undo_steps')
    if (reply.status === 'done' && !idle) untried.delete(name)
  }
  // Most turns go to what has yet to succeed, and the rest bring about the states that it needs.
  function* turns() {
    for (let turn = 0; turn < 150 && untried.size; turn++) {
      const wanted = any.of(any.chance(0.7) ? [...untried] : ACTIONS)
      for (const name of [...(LEAD_UPS[wanted] ?? []), wanted]) yield { name, seed: any.int(0, 1e9) }
    }
  }
  for (let game = 0; game < 40 && untried.size; game++) {
    await withSample((table) => expectReversible({ ...table, onReply }, turns()))
  }
  expect([...untried], 'These never succeeded, so their moves need better inputs').toEqual([])
})
