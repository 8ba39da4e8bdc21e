import { describe, expect, test } from 'vitest'
import { newCampaign, newParty } from '../../support/campaign'

describe('deleting a session', () => {
  function played() {
    const game = newCampaign()
    const { play } = game
    const { id } = play('sessions.current', {}).running
    play('threads.open', { sessionId: id, text: 'Who paid the Hutt?', secret: false })
    return { ...game, id, threadsIn: (sessionId) => play('sessions.get', { id: sessionId }).threads }
  }

  test('makes prep of its public lines, and says what is lost and what is kept', () => {
    const { play, send, id } = played()
    play('log.note', { text: 'They land.', secret: false })
    play('sessions.edit', { id, title: 'Landfall', prep: 'An ambush', summary: 'They landed.' })
    expect(play('players.log', {})).toHaveLength(2)
    expect(send('sessions.delete', { id }).message).toBe(
      'Deleted Session 1: Landfall, with its prep and its summary. Kept 2 log lines as prep. ' +
        'Kept 1 thread open for the next session.',
    )
    expect(play('players.log', {})).toEqual([])
    expect(play('log.list', { sessionId: null }).map(({ secret }) => secret)).toEqual([true, true])
  })

  test('that was the only one keeps its threads for the next', () => {
    const { play, id, threadsIn } = played()
    play('sessions.delete', { id })
    expect(threadsIn(play('sessions.start', {}).id)).toMatchObject([{ text: 'Who paid the Hutt?', closed: false }])
  })

  test('passes its threads to the next session, and those that it closed stay closed', () => {
    const { play, send, id, threadsIn } = played()
    const closed = play('threads.open', { sessionId: id, text: 'The debt' })
    play('threads.edit', { ...closed, closedIn: id })
    play('sessions.end', {})
    const next = play('sessions.start', {}).id
    expect(send('sessions.delete', { id }).message).toContain('Moved 2 threads to Session 2.')
    expect(threadsIn(next)).toMatchObject([{ secret: false, closed: false }, { closed: true }])
  })

  test('that was only planned does not put its threads into an earlier recap', () => {
    const { play, id, threadsIn } = played()
    const planned = play('sessions.plan', {}).id
    play('threads.open', { sessionId: planned, text: 'The duke is dead', secret: false })
    play('sessions.delete', { id: planned })
    expect(threadsIn(id)).toMatchObject([{ secret: false }, { text: 'The duke is dead', secret: true }])
  })
})

test('deleting a character names the Chain that goes with them', () => {
  const { send, ana } = newParty()
  expect(send('actors.delete', { id: ana }).message).toMatch(
    /^Deleted Ana.* the Chain between Ana and Ben.* Ben’s Force Chain feat/,
  )
})

test('ending a fight names a Bond that goes with one of its copies', () => {
  const { play, send, ana } = newParty()
  const thug = play('characters.create', { name: 'Thug', maxHp: 10, threshold: 10 }).id
  const { id } = play('encounters.create', { name: 'Brawl' })
  play('encounters.add', { id, actorIds: [thug], copies: 2 })
  play('encounters.start', { id })
  const [copy] = play('actors.find', { search: 'thug 1' })
  play('bonds.create', { firstId: ana, secondId: copy.id })
  expect(send('encounters.end', { id }).message).toMatch(/the Bond between (Ana and Thug 1|Thug 1 and Ana)/)
})
