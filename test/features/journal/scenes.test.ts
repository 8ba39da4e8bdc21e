import { expect, test } from 'vitest'
import { newParty } from '../../support/campaign'
import { chanceFrom } from '../../support/chance'
import { exported } from '../../support/exported'

function prepped() {
  const game = newParty({ session: false })
  const { play } = game
  const sessionId = play('sessions.plan', {}).id
  const [cantina, chase, duel] = ['Cantina', 'Chase', 'Duel'].map(
    (title) => play('scenes.create', { sessionId, title }).id,
  )
  const titles = (sessionId) => play('scenes.list', { sessionId }).map(({ title }) => title)
  return { ...game, sessionId, cantina, chase, duel, titles }
}

test('scenes that were not reached open the next session, whenever that is planned', () => {
  const { play, sessionId, chase, titles } = prepped()
  play('sessions.start', {})
  play('scenes.tick', { id: chase })
  play('sessions.end', {})
  expect(titles(sessionId)).toEqual(['Cantina', 'Chase', 'Duel'])
  const second = play('sessions.plan', {}).id
  expect(titles(sessionId)).toEqual(['Chase'])

  const third = play('sessions.plan', {}).id
  play('scenes.create', { sessionId: third, title: 'Finale' })
  play('sessions.start', {})
  expect(play('scenes.atHand', {}).session.id).toBe(second)
  play('sessions.end', {})
  expect(play('scenes.list', { sessionId: third })).toMatchObject([
    { title: 'Cantina', carriedFrom: 1 },
    { title: 'Duel', carriedFrom: 1 },
    { title: 'Finale', carriedFrom: null },
  ])
  play('history.undo', {})
  expect(titles(second)).toEqual(['Cantina', 'Duel'])
})

test('scenes are reordered and put off, and a session that is over takes no new one', () => {
  const { play, send, sessionId, cantina, duel, titles } = prepped()
  play('scenes.move', { id: duel, place: 0 })
  play('scenes.putOff', { id: cantina })
  expect(titles(sessionId)).toEqual(['Duel', 'Chase'])
  expect(titles(play('sessions.list', {})[0].id)).toEqual(['Cantina'])
  play('sessions.start', {})
  play('sessions.end', {})
  expect(send('scenes.create', { sessionId, title: 'Late' })).toMatchObject({ field: 'sessionId' })
})

test('scenes outlive their session', () => {
  const { play, send, sessionId, titles } = prepped()
  expect(send('sessions.delete', { id: sessionId }).message).toContain('Kept 3 scenes for the next session.')
  expect(titles(play('sessions.start', {}).id)).toEqual(['Cantina', 'Chase', 'Duel'])
})

test('loot is handed out once, and the players read of it but not of the scene', () => {
  const { play, send, cantina: id } = prepped()
  expect(send('scenes.giveLoot', { id })).toMatchObject({ message: 'This scene has no loot.' })
  play('scenes.edit', { id, text: 'A trap.', credits: 500, items: [{ name: 'Medpac', count: 2 }] })
  play('sessions.start', {})
  play('scenes.giveLoot', { id })
  play('scenes.tick', { id })
  expect(play('purses.list', {})[0].balance).toBe(500)
  expect(send('scenes.giveLoot', { id }).status).toBe('refused')
  const seen = JSON.stringify(play('players.log', {}))
  expect(seen).toMatch(/Medpac.*500 credits|500 credits.*Medpac/)
  expect(seen).not.toMatch(/Cantina|trap/)
})

test.each(['markdown', 'obsidian'])('scenes are in the GM’s %s export, and not in the players’', async (format) => {
  const game = prepped()
  const { play, sessionId, cantina: id, ana } = game
  play('scenes.edit', { id, text: 'A sabacc game.', people: [`character:${ana}`], credits: 500 })
  play('sessions.start', {})
  const textFor = async (audience) => Object.values(await exported(game, { format, audience, sessionId })).join()
  expect(await textFor('gm')).toMatch(/Cantina.*People.*Ana.*500 credits.*A sabacc game.*Chase/s)
  expect(await textFor('players')).not.toMatch(/Cantina|sabacc|Chase/)
})

test('a scene is found by its words, and is listed for whoever it mentions or has in it', () => {
  const { play, cantina, chase, ana, ben } = prepped()
  play('scenes.edit', { id: cantina, text: `A sabacc game with [Ana](character:${ana}).` })
  play('scenes.edit', { id: chase, people: [`character:${ben}`] })
  const mentioning = (id) => play('mentions.list', { ref: `character:${id}` }).texts
  expect(mentioning(ana)).toMatchObject([{ what: 'Scene', name: 'Cantina', secret: true }])
  expect(mentioning(ben)).toMatchObject([{ what: 'Scene', name: 'Chase' }])
  expect(JSON.stringify(play('search.find', { text: 'sabacc' }))).toContain('Cantina')
})

test('a scene’s fight has the party in it, and the scene outlives its fight and its people', () => {
  const { play, send, duel: id, ben, home } = prepped()
  const fight = play('scenes.addFight', { id })
  expect(play('encounters.get', fight).order).toHaveLength(2)
  play('scenes.edit', { id, people: [`character:${ben}`] })
  expect(send('scenes.edit', { id, handouts: [`system:${home}`] })).toMatchObject({ field: 'handouts' })
  play('encounters.delete', fight)
  play('actors.delete', { id: ben })
  expect(play('scenes.get', { id })).toMatchObject({ fight: null, people: [] })
})

test('however sessions come and go, every scene stays on one sheet, and none that is unplayed is left behind', () => {
  const any = chanceFrom('run sheets')
  const { play, send, cantina, chase, duel } = prepped()
  const ids = [cantina, chase, duel]
  for (let turn = 0; turn < 150; turn++) {
    const sessions = play('sessions.list', {})
    any.of([
      () => send('sessions.plan'),
      () => send('sessions.start'),
      () => send('sessions.end'),
      () => sessions.length && send('sessions.delete', { id: any.of(sessions).id }),
      () => send('scenes.tick', { id: any.of(ids), played: any.chance() }),
      () => send('scenes.putOff', { id: any.of(ids) }),
    ])()
    const sheets = play('sessions.list', {}).map((each) => ({
      ...each,
      scenes: play('scenes.list', { sessionId: each.id }),
    }))
    if (sheets.length) expect(sheets.flatMap(({ scenes }) => scenes.map(({ id }) => id)).sort()).toEqual(ids)
    const over = sheets.filter(({ planned, running }) => !planned && !running)
    if (over.length < sheets.length)
      expect(over.flatMap(({ scenes }) => scenes).filter(({ played }) => !played)).toEqual([])
  }
})
