import { expect, test } from 'vitest'
import { newParty } from '../../support/campaign'

test('B2 the log tells the whole blow, not the hit points that were left', () => {
  const { play, hit, story } = newParty()
  hit(play('characters.create', { name: 'Guard', party: false, maxHp: 7, threshold: 40 }).id, 26)
  expect(story().at(-1)).toContain('Guard takes 26 damage')
})

test('a space battle is prepared in one step, and a weapon knows who is left to aim at', () => {
  const { play, ship } = newParty()
  const foes = ['Talon', 'Claw'].map((name) => play('ships.create', { name, party: false, maxHp: 10 }).id)
  const { id } = play('encounters.create', { name: 'Trap', withShips: true, actorIds: [ship, ...foes] })
  const { order } = play('encounters.get', { id })
  expect(order.map(({ actor }) => actor.name)).toEqual(['Kite', 'Talon', 'Claw'])
  for (const row of order) play('combatants.edit', { id: row.id, initiative: row.id })
  play('encounters.start', { id })
  play('harm.slay', { id: foes[0] })
  const opponents = (actorId) => play('attacks.arms', { actorId }).opponents.map(({ name }) => name)
  expect([opponents(ship), opponents(foes[1])]).toEqual([['Claw'], ['Kite']])
})

test.each(['characters', 'ships'])('secret %s that join the party are revealed only on the GM’s word', (kind) => {
  const { play, send } = newParty()
  for (const reveals of [true, false]) {
    const { id } = play(`${kind}.create`, { name: `Recruit ${reveals}`, party: false, secret: true })
    expect(send(`${kind}.edit`, { id, party: true }).status).toBe('question')
    play(`${kind}.edit`, { id, party: true }, { recruit: reveals ? 'yes' : 'no' })
    expect(play('actors.card', { id }).secret).toBe(!reveals)
  }
})
