import { expect, test } from 'vitest'
import { api } from '../../src/main/api'
import { newParty } from '../support/campaign'
import { PLANTINGS } from './secretsPlanted'

const MARKER = 'Zyxqorv'

const exported = (play, audience) =>
  play('sessions.list', {}).map(({ id }) => play('export.preview', { sessionId: id, audience }))

/** A procedure for players that needs input is refused here, and so fails the check until it is given some. */
const madeForPlayers = (play) => [
  ...Object.entries(api).flatMap(([name, { forPlayers }]) => (forPlayers ? [play(name, {})] : [])),
  exported(play, 'players'),
]

const seenByGm = (play) => [
  play('log.list', { limit: 1000 }),
  play('bonds.list', {}),
  play('characters.list', {}).rows.map(({ id }) => play('characters.get', { id })),
]

test.each(Object.entries(PLANTINGS))('%s reaches the GM, and nothing made for players', (_, plant) => {
  const game = newParty()
  const markers = plant(game, MARKER) ?? [MARKER]
  game.play('log.note', { text: 'Common knowledge', secret: false })
  const [gm, players] = [seenByGm, madeForPlayers].map((view) => JSON.stringify(view(game.play)))
  expect(players).toContain('Common knowledge')
  for (const marker of markers) {
    expect(gm).toContain(marker)
    expect(players).not.toMatch(new RegExp(`(?<!\\d)${marker}(?!\\d)`, 'i'))
  }
})
