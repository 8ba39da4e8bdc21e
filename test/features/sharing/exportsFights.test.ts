import { expect, test } from 'vitest'
import { newFight } from '../../support/fight'

/** The items under a recap's Fights heading, without their bold. */
function fightsOf({ play }, sessionId, audience = 'players') {
  const { text } = play('export.preview', { sessionId, audience })
  return (/## Fights\n\n([^]*?)\n(?:\n|$)/.exec(text)?.[1] ?? '').replaceAll('**', '').split('\n').filter(Boolean)
}

test('a fight that spans two sessions keeps its fighters and its deaths', () => {
  const game = newFight()
  const { play, ana, ben, foe } = game
  const id = game.start(ana, ben, foe)
  game.hit(ana, 3)
  play('harm.slay', { id: foe, killerId: ana })
  play('sessions.end', {})
  const second = play('sessions.start', {}).id
  game.hit(ben, 3)
  play('encounters.end', { id })
  expect(fightsOf(game, 1)).toEqual([expect.stringMatching(/with Ana and Vex\. Vex is dead\. It is not over yet\.$/)])
  expect(fightsOf(game, second)).toEqual([
    expect.stringMatching(/^- Carried over from .*with Ana, Vex and Ben\. Vex is dead\. The fight is over after 1 round\.$/),
  ])
})

test('two fights at once are told apart, and a bystander is in neither', () => {
  const game = newFight()
  const { play, ana, ben, foe } = game
  const [thug, passer] = ['Thug', 'Passer'].map((name) => play('characters.create', { name, maxHp: 20 }).id)
  const first = game.start(ana, foe)
  game.start(ben, thug)
  for (const id of [ana, ben, passer, foe]) game.hit(id, 1)
  play('harm.slay', { id: thug })
  play('encounters.end', { id: first })
  expect(fightsOf(game, 1)).toEqual([
    expect.stringMatching(/with Ana and Vex\. The fight is over after 1 round\.$/),
    expect.stringMatching(/with Ben and Thug\. Thug is dead\. It is not over yet\.$/),
  ])
})

test('what is carried over holds no secret fighter for the players', () => {
  const game = newFight()
  const { play, ana, foe } = game
  const id = game.start(ana, foe)
  play('harm.slay', { id: foe })
  play('secrets.set', { ref: `character:${foe}`, secret: true })
  play('sessions.end', {})
  const second = play('sessions.start', {}).id
  play('encounters.end', { id })
  expect(fightsOf(game, second)).toEqual([expect.not.stringMatching(/Vex|dead|Fight/)])
  expect(fightsOf(game, second, 'gm')[0]).toContain('Vex is dead')
})
