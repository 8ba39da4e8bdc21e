import { expect, test } from 'vitest'
import { newCampaign } from '../../support/campaign'

/** A medic whose checks are the die as it falls, and a level 4 patient who has lost 40 of 60 hit points. */
function ward(sheet = {}) {
  const game = newCampaign()
  const { play } = game
  const skills = ['Treat Injury', 'Mechanics'].map((name) => ({ name, printed: 0 }))
  const healerId = play('characters.create', { name: 'Medic', skills }).id
  const body = { level: 4, maxHp: 60, threshold: 15, abilities: { con: 14 } }
  const patientId = play('characters.create', { name: 'Patient', ...body, ...sheet }).id
  for (let blow = 0; blow < 4; blow++) play('harm.hit', { targetIds: [patientId], amount: 10 })
  const people = { healerId, patientId }
  const patient = () => play('characters.get', { id: patientId })
  /** The hit points that it brings. */
  function treat(kind, die, more = {}) {
    const before = patient().hp
    play(`treatment.${kind}`, { ...people, ...more }, { E9: [die], E10: [die], E12: [die] })
    return patient().hp - before
  }
  return { ...game, people, patient, treat }
}

test('E9: first aid of 14, 15 and 19 heals a level 4 patient 0, 4 and 8', () => {
  expect([14, 15, 19].map((die) => ward().treat('firstAid', die))).toEqual([0, 4, 8])
})

test('E9: first aid succeeds once in 24 hours, and each try uses a counted medpac', () => {
  const { play, send, treat, people } = ward()
  play('gear.add', { name: 'Medpac', count: 3 })
  expect([treat('firstAid', 2), treat('firstAid', 15)]).toEqual([0, 4])
  expect(JSON.stringify(send('treatment.firstAid', people))).toContain('has had first aid in the last 24 hours')
  play('clock.advance', { by: '24h' })
  expect(treat('firstAid', 15)).toBe(4)
  play('clock.advance', { by: '24h' })
  expect(JSON.stringify(send('treatment.firstAid', people))).toContain('Medic has no Medpac left.')
})

test('E10, E11: surgery heals Constitution times level, bacta adds the level, and failing by 5 harms', () => {
  expect([20, 16, 15].map((die) => ward().treat('surgery', die))).toEqual([8, 0, -15])
  expect(ward().treat('surgery', 20, { bacta: true })).toBe(12)
  expect(ward({ abilities: { con: 8 } }).treat('surgery', 20)).toBe(4)
})

test.each([
  ['E10', 'surgery', 'living'],
  ['E12', 'repair', 'droid'],
])('%s: %s clears persistent conditions only when it succeeds', (_rule, kind, nature) => {
  const { play, treat, patient, people } = ward({ nature })
  play('harm.debilitate', { targetIds: [people.patientId], cause: 'a crushed leg', persistent: true })
  treat(kind, 19)
  expect(patient().conditions).toHaveLength(1)
  treat(kind, 20)
  expect(patient().conditions).toEqual([])
})

test('E12: repairs mend a droid’s level or 1d8 of a ship, and medicine does nothing for either', () => {
  const { play, send, treat, people } = ward({ nature: 'droid' })
  expect(treat('repair', 20)).toBe(4)
  expect(send('treatment.firstAid', people).message).toBe('Patient is a machine, and needs a mechanic.')
  const id = play('ships.create', { name: 'Kite', maxHp: 100, threshold: 50 }).id
  play('harm.hit', { targetIds: [id], amount: 20 })
  play('treatment.repair', { ...people, patientId: id }, { [`E12:${id}`]: [20], 'E12:hp': [7] })
  expect(play('ships.get', { id }).hp).toBe(87)
})
