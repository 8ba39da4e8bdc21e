import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { state } from '../../../src/main/features/cast/effects'
import { newFight } from '../../support/fight'
import { CRUISER, FIGHTER } from '../../support/fightCast'
import { forAnyPlay, playTurns } from '../../support/randomPlay'

function newScene() {
  const game = newFight()
  const { play, sheet, view, home } = game
  return {
    ...game,
    labels: (id) => sheet(id).effects.map(({ label }) => label),
    shake: (actorId, lasts) => play('effects.add', { actorId, label: 'Shaken', applies: 'attack', value: -2, lasts }),
    placeOf: (id, actorId) => view(id).order.find(({ actor }) => actor.id === actorId).id,
    hull: (id) => play('ships.get', { id }),
    build: (name, block) => play('ships.create', { name, systemId: home, ...block }).id,
  }
}

describe('a declared state', () => {
  state('winded', {
    name: 'Winded',
    text: 'Short of breath.',
    modifiers: [
      { to: 'attack', value: -5, when: { melee: true } },
      { to: 'saves', value: -1 },
    ],
  })

  test('shows on the card, enters the rolls that it selects and ends on the clock, with no other edit', () => {
    const { campaign, play, send, sheet, ana, foe, now } = newScene()
    campaign.file.sqlite
      .prepare(`INSERT INTO effects (actor_id, kind, label, ends_at) VALUES (?, 'winded', 'Winded', ?)`)
      .run(ana, now() + 60)
    const bonus = (weapon) =>
      send('attacks.make', { attackerId: ana, weapon, targetIds: [foe] }, { preview: true }).value.modifier.total
    const numbers = () => [bonus('Saber'), bonus('Rifle'), sheet(ana).current.fortitude.total]
    expect(sheet(ana).effects).toMatchObject([{ label: 'Winded', text: 'Short of breath.' }])
    expect(numbers()).toEqual([5, 8, 19])
    play('clock.advance', { by: 60 })
    expect(numbers()).toEqual([10, 8, 20])
  })

  test('cannot be declared twice', () => {
    expect(() => state('winded', { name: 'Again' })).toThrow('Two states')
  })

  test('U1 S3 follows a rename of what it is about, and ends when that is deleted or destroyed', () => {
    const { play, hit, build, hull } = newScene()
    const dart = build('Dart', FIGHTER)
    const anvil = build('Anvil', CRUISER)
    const hulk = build('Hulk', CRUISER)
    const chips = () => hull(dart).effects.map(({ label }) => label)
    play('ships.edit', { id: dart, skills: [{ name: 'Pilot', printed: 10 }] })
    play('skimming.getUnder', { shipId: dart, targetId: anvil, takeTen: true })
    play('stations.angle', { shipId: dart, towardId: hulk })
    play('ships.edit', { id: anvil, name: 'Hammer' })
    expect(chips()).toEqual(['Under Hammer’s shields', 'Shields toward Hulk'])
    play('actors.delete', { id: hulk })
    expect(chips()).toEqual(['Under Hammer’s shields'])
    hit(anvil, 5000)
    expect(chips()).toEqual([])
    play('history.undo', {})
    play('history.undo', {})
    expect(chips()).toHaveLength(2)
  })

  test('F7 ends with the catalog entry that it is about', () => {
    const { play, ana, labels } = newScene()
    const { id } = play('catalog.list', { kind: 'regimen' }).find(({ name }) => name === 'Sparring Practice')
    play('regimens.begin', { actorId: ana, catalogId: id })
    expect(labels(ana)).toEqual(['Practice of Sparring Practice'])
    play('catalog.delete', { id })
    expect(labels(ana)).toEqual([])
  })

  test('is never left about something that is gone, whatever is played', () =>
    forAnyPlay(
      (table, turns) => {
        const dangling = table.campaign.file.sqlite.prepare(`
          SELECT kind FROM effects WHERE about_id IS NOT NULL AND NOT CASE kind
            WHEN 'perception' THEN about_id IN (SELECT id FROM bonds)
            WHEN 'practice' THEN about_id IN (SELECT id FROM catalog)
            WHEN 'keeping' THEN about_id IN (SELECT id FROM catalog)
            WHEN 'boost' THEN about_id IN (SELECT id FROM ship_systems)
            ELSE about_id IN (SELECT id FROM actors) END`)
        return playTurns({ ...table, onReply: () => expect(dangling.all()).toEqual([]) }, turns)
      },
      { runs: 4 },
    ))

  test('B6 goes on without a deleted helper, where it says so', () => {
    const { play, ana, foe, labels } = newScene()
    play('checks.aid', { helperId: foe, actorId: ana, skill: 'Pilot' }, { B6: 20 })
    expect(labels(ana)).toEqual(['Aid from Vex'])
    play('actors.delete', { id: foe })
    expect(labels(ana)).toEqual(['Aid'])
  })
})

describe('rounds', () => {
  test('O15 so many rounds cover that many turns of everyone, whoever has the effect and whenever it began', () => {
    const third = fc.integer({ min: 0, max: 2 })
    const property = fc.property(third, third, fc.integer({ min: 1, max: 3 }), (before, holder, rounds) => {
      const { ana, ben, foe, start, next, shake, sheet } = newScene()
      const order = [ana, foe, ben]
      const id = start(...order)
      next(id, before)
      shake(order[holder], `${rounds} rounds`)
      for (let turn = 0; turn < 3 * rounds; turn++) {
        expect(parseInt(sheet(order[holder]).effects[0].remaining)).toBe(rounds - Math.floor(turn / 3))
        next(id)
      }
      expect(sheet(order[holder]).effects).toEqual([])
    })
    fc.assert(property, { seed: 1, numRuns: 8, examples: [[0, 1, 1]] })
  })

  test.each([
    ['leaves', (play, id) => play('combatants.remove', { id })],
    ['moves to the end', (play, id) => play('combatants.edit', { id, initiative: 1 })],
  ])('O15 the count stands when whoever had it %s', (_, change) => {
    const { play, ana, ben, foe, start, next, shake, labels, placeOf, turn } = newScene()
    const id = start(ana, foe, ben)
    next(id)
    shake(ana, '1 round')
    next(id, 2)
    change(play, placeOf(id, foe))
    expect([turn(id), labels(ana)]).toEqual(['Ana', ['Shaken']])
    next(id)
    expect([turn(id), labels(ana)]).toEqual(['Ben', []])
  })

  test('O15 the rounds that are left when the fight ends run out by the clock', () => {
    const { play, ana, foe, start, next, shake, labels } = newScene()
    const id = start(ana, foe)
    shake(foe, '3 rounds')
    next(id, 2)
    play('encounters.end', { id })
    expect([11, 1].map((by) => play('clock.advance', { by }) && labels(foe))).toEqual([['Shaken'], []])
  })
})

describe('the SR on a card', () => {
  const boost = (play, shipId) => {
    play('stations.setPower', { shipId, system: 'sensors', power: 'disabled', dc: 0 }, { S4: 15 })
    play('stations.divert', { shipId, from: 'sensors', to: 'shields', applies: 'sr', value: 10, dc: 0 }, { S4: 15 })
  }

  test.each([
    ['boosted', 25, boost],
    [
      'attenuated',
      7,
      (play, shipId) =>
        play('stations.setPower', { shipId, system: 'shields', power: 'attenuated', dc: 0 }, { S4: 15 }),
    ],
    [
      'disabled',
      0,
      (play, shipId) => play('stations.setPower', { shipId, system: 'shields', power: 'disabled', dc: 0 }, { S4: 15 }),
    ],
    ['angled', 7, (play, shipId) => play('stations.angle', { shipId, towardId: 1 })],
  ])('S3 S4 is the one that each hit meets, with shields %s, until they are gone', (_, first, change) => {
    const { play, hit, build, hull } = newScene()
    const id = build('Dart', { ...FIGHTER, maxHp: 1000, dr: 0 })
    change(play, id)
    expect(hull(id).sr).toBe(first)
    for (let shot = 0; shot < 6; shot++) {
      const { sr, hp } = hull(id)
      hit(id, 30)
      expect(hp - hull(id).hp).toBe(30 - sr)
    }
    expect(hull(id).sr).toBe(0)
  })

  test('K4 S4 a boosted rammer loses all its shields, and takes the whole impact', () => {
    const { play, build, hull } = newScene()
    const dart = build('Dart', { ...FIGHTER, maxHp: 300, threshold: 200, dr: 0 })
    const wall = build('Wall', { size: 'Frigate', sr: 100, dr: 20, speed: 2, maxHp: 1000, threshold: 200 })
    boost(play, dart)
    const answers = { 'K4:ram': 15, 'K4:evade': 10, 'K3:damage': [5, 5, 6, 6] }
    play('collisions.ram', { shipId: dart, targetId: wall, strike: 'full', moved: 10 }, answers)
    expect([hull(dart).sr, 300 - hull(dart).hp]).toEqual([0, 133])
  })

  test('S4 can be typed while it is boosted, and the wear on a boost goes with the boost', () => {
    const { play, build, hull } = newScene()
    const id = build('Dart', FIGHTER)
    boost(play, id)
    expect([22, 0].map((sr) => (play('harm.setShields', { id, sr }), hull(id).sr))).toEqual([22, 0])
    play('stations.setPower', { shipId: id, system: 'sensors', power: 'normal', dc: 0 }, { S4: 15 })
    boost(play, id)
    expect(hull(id).sr).toBe(10)
  })
})
