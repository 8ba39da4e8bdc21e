import { expect, test } from 'vitest'
import { newFight } from '../../support/fight'

function watchful() {
  const game = newFight()
  const { play, ana, ben, foe } = game
  const skills = (name, printed) => [{ name, printed, trained: true }]
  play('characters.edit', { id: ana, skills: skills('Perception', 8), languages: ['Basic', 'Ryl'] })
  play('characters.edit', { id: ben, skills: skills('Perception', 2), languages: ['basic'] })
  play('characters.edit', { id: foe, skills: skills('Stealth', 5) })
  const totals = (...all) => Object.fromEntries([ana, ben, foe].map((id, at) => [`B6:check:${id}`, all[at] ?? 0]))
  return { ...game, totals }
}

test('B6: everyone rolls against a DC, in one undo step', () => {
  const { play, totals, story } = watchful()
  const results = play('party.check', { skill: 'perception', dc: 15 }, totals(15, 14))
  expect(results.map(({ name, success }) => [name, success])).toEqual([
    ['Ana', true],
    ['Ben', false],
  ])
  play('history.undo', {})
  expect(story().join()).not.toContain('Perception')
})

test('B6: an opponent rolls once against all, and a tie goes to the higher modifier', () => {
  const { play, totals, foe, story } = watchful()
  const against = { actorId: foe, skill: 'Stealth' }
  const results = play('party.check', { skill: 'Perception', against }, totals(15, 15, 15))
  expect(results.map(({ success }) => success)).toEqual([true, false])
  expect(story().filter((line) => line.includes('rolls Stealth'))).toHaveLength(1)
})

test('the players’ rolls are asked as one form, each under its own key; a secret check asks nothing', () => {
  const { play, campaign, ana, ben } = watchful()
  play('campaign.configure', { askRolls: 'players' })
  const asked = (name, input) =>
    campaign.callNow(name, input, { preview: true }).assumed.flatMap(({ form, key }) => (form ? `${form} ${key}` : []))
  expect(asked('party.check', { skill: 'Perception' })).toEqual([ana, ben].map((id) => `Perception B6:check:${id}`))
  const { id } = play('encounters.create', { name: 'Brawl', withParty: true })
  expect(asked('encounters.start', { id })).toEqual([ana, ben].map((each) => `Initiative B6:initiative:${each}`))
  expect(campaign.callNow('party.check', { skill: 'Perception', secret: true }).status).toBe('done')
  expect(campaign.file.sqlite.prepare(`SELECT secret FROM entries WHERE kind = 'check'`).pluck().all()).toEqual([1, 1])
})

test('the order “all” reads a skill, a DC and secrecy, and refuses what it cannot tell', () => {
  const { play, send, story } = watchful()
  play('orders.run', { text: 'all perc dc 12 secret' })
  expect(story().filter((line) => line.includes('rolls Perception'))).toHaveLength(2)
  expect(send('orders.run', { text: 'all per' }).message).toMatch(/Perception and Persuasion/)
  expect(send('orders.run', { text: 'all juggling' }).message).toBe('No skill is called “juggling”.')
})

test('the grid has each PC’s defenses, skills and languages', () => {
  const { play } = watchful()
  const { defenses, skills, languages } = play('party.grid', {})
  expect(defenses[0]).toEqual({ name: 'Reflex', cells: [20, 20] })
  expect(skills.find(({ name }) => name === 'Perception').cells.map(({ total }) => total)).toEqual([8, 2])
  expect(languages).toEqual([
    { name: 'Basic', cells: [true, true] },
    { name: 'Ryl', cells: [true, false] },
  ])
})
