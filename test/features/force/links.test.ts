import { describe, expect, test } from 'vitest'
import { plainText } from '../../../src/main/core'
import { newParty } from '../../support/campaign'
import { newFight } from '../../support/fight'

describe.each(['ana', 'ben'])('with only %s in a fight', (fighter) => {
  test.each(['ana', 'ben', 'comms'])('C8 C12: perception through %s lasts just as long as the fight', (through) => {
    const game = newFight()
    const { play, start, foe, bond } = game
    const id = start(game[fighter], foe)
    const perception = () => play('chains.get', { id: bond }).perception
    if (through === 'comms') play('chains.perceive', { bondId: bond, means: 'comms', lasts: 'encounter' })
    else play('harm.debilitate', { targetIds: [game[through]] })
    expect(perception()).toMatchObject({ open: true, remaining: 'this encounter' })
    play('encounters.end', { id })
    expect(perception().open).toBe(false)
  })
})

describe('the limit of the Dark Side Score', () => {
  function darkened(by) {
    const game = newParty()
    game.play('points.adjust', { id: game.ben, pool: 'darkSide', by })
    return game
  }

  test.each([
    ['yes', false],
    ['no', true],
  ])('B7 C11: anger that reaches it asks whether the hero falls: %s', (falls, party) => {
    const { hit, sheet, ana, ben } = darkened(13)
    hit(ana, 20, { C11: 'anger', 'B7:falls': falls })
    expect(sheet(ben)).toMatchObject({ party, step: 0, points: { darkSide: 14 } })
  })

  test('B7 C11: there, anger shields only if the GM allows it, and no point is logged', () => {
    const { send, play, story, ana, ben } = darkened(14)
    const blow = { targetIds: [ana], amount: 20 }
    const answers = { [`C11:${ben}:${ana}`]: 'anger' }
    expect(send('harm.hit', blow, { answers }).question).toMatchObject({ rule: 'C11', obstacle: 'restriction' })
    play('harm.hit', blow, answers)
    expect(story().at(-1)).toBe('Ben turns Ana’s pain to anger.')
  })

  test('B7 C13: nor do a dark power, a death or vengeance log one', () => {
    const { play, story, sheet, ana, ben } = darkened(14)
    const before = story().length
    const { catalogId } = play('powers.setCopies', { actorId: ben, kind: 'power', name: 'Dark Rage', copies: 1 })
    play('powers.use', { actorId: ben, catalogId })
    play('harm.slay', { id: ana })
    play('chains.avenge', { id: sheet(ben).points.vengeance[0].id })
    expect(story().slice(before).join()).not.toContain('Dark Side point')
    expect(sheet(ben).points.darkSide).toBe(14)
  })
})

describe('lessons', () => {
  function learningDodge() {
    const game = newParty()
    const { play, ana, ben, bond } = game
    play('characters.edit', { id: ben, feats: ['Dodge'] })
    const lesson = { bondId: bond, actorId: ana, lesson: 'feat', names: ['Dodge'], takes: '2d' }
    play('chains.learn', lesson)
    return { ...game, lesson, pending: () => play('chains.get', { id: bond }).sides[0].lessons }
  }

  test('C7: a feat that is being learned cannot be learned again', () => {
    const { send, lesson } = learningDodge()
    expect(send('chains.learn', lesson).message).toBe('Ana already has Dodge, or is learning it.')
  })

  test('C7: a cancelled lesson teaches nothing, and gives the point back', () => {
    const { play, sheet, ana, pending } = learningDodge()
    play('chains.cancelLesson', { id: pending()[0].id })
    play('clock.advance', { by: '2d' })
    expect(sheet(ana)).toMatchObject({ feats: ['Force Chain'], points: { destiny: 6 } })
  })

  test('C7: a feat gained meanwhile is not listed twice, and the point comes back', () => {
    const { play, sheet, ana } = learningDodge()
    play('characters.edit', { id: ana, feats: ['dodge'] })
    play('clock.advance', { by: '2d' })
    expect(sheet(ana)).toMatchObject({ feats: ['dodge'], points: { destiny: 6 } })
  })

  test('C7 C15: retraining warns of a feat that is coming, and leaves the hollow when cancelled', () => {
    const { play, send, ana, bond, pending } = learningDodge()
    play('chains.letGo', { bondId: bond })
    const debts = () => play('chains.get', { id: bond }).sides[0].debts
    expect(send('chains.retrain', { id: debts()[0].id, feat: 'Dodge' }).question.title).toMatch(/already has Dodge/)
    play('chains.retrain', { id: debts()[0].id, feat: 'Toughness' })
    play('chains.cancelLesson', { id: pending()[1].id })
    expect(debts()).toMatchObject([{ actorId: ana, kind: 'hollow' }])
  })
})

test('C1 C9 C15: an ended link can be formed again, fills the hollow feats and carries pain', () => {
  const { play, send, hit, sheet, ana, ben, bond } = newParty()
  const pair = { firstId: ana, secondId: ben, chain: true }
  play('chains.letGo', { bondId: bond })
  play('bonds.create', pair)
  hit(ana, 20)
  expect([sheet(ben).step, sheet(ben).feats, play('table.owed', {})]).toEqual([1, ['Force Chain'], []])
  expect(send('bonds.create', pair).message).toBe('These two already share a Bond.')
})

test('C15: a partner who returns to life after the link has gone has a hollow feat too', () => {
  const { play, ben } = newParty()
  play('harm.slay', { id: ben }, { C14: 'no' })
  play('harm.restore', { id: ben })
  expect(play('table.owed', {}).map(({ text }) => plainText(text))).toContain('Ben has a hollow feat to retrain')
})

test('C13: the vengeance point is on the survivor’s card', () => {
  const { play, ben, foe } = newFight()
  play('harm.slay', { id: ben, killerId: foe })
  expect(play('characters.party', {})[0].points.vengeance.map(({ against }) => plainText(against))).toEqual(['Vex'])
})

test('P1 P3: the Force speaks only to the Force-sensitive', () => {
  const { play, send } = newParty()
  const { id } = play('characters.create', { name: 'Cal' })
  const sensing = () => play('forceUse.passive', {}).map(({ who }) => who.name)
  expect(sensing()).toEqual(['Ana', 'Ben'])
  expect(send('forceUse.passive', { ids: [id] }).question.title).toBe('Cal is not Force-sensitive.')
  expect(send('forceUse.prowess', { actorId: id, applies: 'attack' }).question.title).toBe(
    'Cal is not Force-sensitive.',
  )
  play('characters.edit', { id, feats: ['Force Sensitivity'] })
  expect(sensing()).toEqual(['Ana', 'Ben', 'Cal'])
})

test('B6 C3: a roll to aid is not itself aided', () => {
  const { play, send, ana, ben, bond } = newParty()
  for (const id of [ana, ben]) play('characters.edit', { id, skills: [{ name: 'Use the Force', printed: 10 }] })
  play('chains.perceive', { bondId: bond, means: 'comms' })
  const { offers } = send('chains.aid', { bondId: bond, actorId: ana }).question
  expect(offers.map(({ value }) => value)).toEqual(['forcePoint'])
})

test('C13: the killer is asked for once, however many mourn', () => {
  const { play, ben } = newParty()
  play('bonds.create', { firstId: ben, secondId: play('characters.create', { name: 'Cal' }).id, chain: true })
  play('harm.slay', { id: ben }, { [`C13:killer:${ben}#`]: 'Another', 'C13:killer': 'Maul' })
  expect(play('characters.party', {}).map(({ points }) => plainText(points.vengeance[0].against))).toEqual([
    'Maul',
    'Maul',
  ])
})
