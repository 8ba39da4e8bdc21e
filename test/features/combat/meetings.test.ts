// Right results where a fight meets another feature.
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openCampaign } from '../../../src/main/campaign'
import { playing } from '../../../src/main/sample/script'
import { FIGHT_INVARIANTS } from '../../checks/invariants/fights'
import { TRAVEL_INVARIANTS } from '../../checks/invariants/travel'
import { scratchFolder } from '../../support/campaign'
import { newFight } from '../../support/fight'
import { FIGHTER } from '../../support/fightCast'

function newScene() {
  const game = newFight()
  const { play, view, next, turn } = game
  return {
    ...game,
    placeOf: (id, actorId) => view(id).order.find(({ actor }) => actor.id === actorId).id,
    turns: (id, length) => Array.from({ length }, () => next(id) && turn(id)),
    learn(actorId, name) {
      const catalogId = play('catalog.list', { kind: 'power' }).find((listing) => listing.name === name).id
      play('powers.setCopies', { actorId, kind: 'power', name, copies: 1 })
      return catalogId
    },
  }
}

describe('turns', () => {
  test.each([
    ['the one acting goes last', 'ben', 1, ['Vex', 'Ana', 'Vex', 'Ben']],
    ['one who has acted goes last', 'ana', 1, ['Vex', 'Ben', 'Vex', 'Ana']],
    ['one still to act goes first', 'foe', 40, ['Vex', 'Vex', 'Ana', 'Ben']],
  ])('O15 everyone has one turn a round when %s', (_, whom, initiative, expected) => {
    const scene = newScene()
    const { play, ana, ben, foe, start, next, placeOf, turns } = scene
    const id = start(ana, ben, foe)
    next(id)
    play('combatants.edit', { id: placeOf(id, scene[whom]), initiative })
    expect(turns(id, 4)).toEqual(expected)
  })

  test('F4 the reaction penalty ends when a delayer steps in', () => {
    const { play, ana, foe, start, placeOf, sheet } = newScene()
    const id = start(ana, foe)
    play('encounters.wait', { id, how: 'delaying' })
    play('reactions.defend', { actorId: ana, reaction: 'Deflect', attackRoll: 5 })
    expect(sheet(ana).effects).toHaveLength(1)
    play('combatants.stepIn', { id: placeOf(id, ana) })
    expect(sheet(ana).effects).toEqual([])
  })

  test('O15 a round that begins after its maker has lowered their initiative still covers one turn', () => {
    const { play, ana, ben, start, next, sheet, placeOf, turn } = newScene()
    const id = start(ana, ben)
    play('combatants.edit', { id: placeOf(id, ana), initiative: -5 })
    play('effects.add', { actorId: ben, label: 'Aim', applies: 'attack', value: 1, lasts: '1 round' })
    expect([1, 1].map(() => next(id) && [turn(id), sheet(ben).effects.length])).toEqual([
      ['Ben', 1],
      ['Ben', 0],
    ])
  })

  test('O15 Valor covers its target’s next turn', () => {
    const { play, ana, ben, start, next, sheet, learn } = newScene()
    const catalogId = learn(ana, 'Valor')
    const id = start(ana, ben)
    play('powers.use', { actorId: ana, catalogId, targetId: ben }, { B8: 25 })
    expect([1, 1].map(() => next(id) && sheet(ben).effects.map(({ label }) => label))).toEqual([['Valor'], []])
  })
})

describe('wrecks', () => {
  function underFire() {
    const scene = newScene()
    const { play, ana, ben, foe, home, start } = scene
    const dart = play('ships.create', { name: 'Dart', systemId: home, ...FIGHTER, maxHp: 40, sr: 0, dr: 0 }).id
    play('ships.board', { shipId: dart, ids: [ana, ben] })
    return { ...scene, dart, id: start(foe, dart) }
  }

  test('O16 those aboard take half of what passed the threshold, leave the wreck and get turns', () => {
    const { hit, dart, id, ana, sheet, turns } = underFire()
    hit(dart, 67, { O16: 'thrown', 'B6:initiative': 10 })
    expect(sheet(ana)).toMatchObject({ hp: 50, aboardId: null, current: { reflex: { total: 20 } } })
    expect(turns(id, 3).sort()).toEqual(['Ana', 'Ben', 'Vex'])
  })

  test('O16 a disabled ship keeps its people, and the GM can rule a destroyed one lost with all hands', () => {
    const { hit, dart, ana, sheet } = underFire()
    hit(dart, 45)
    expect(sheet(ana)).toMatchObject({ hp: 60, aboardId: dart })
    hit(dart, 67, { O16: 'lost' })
    expect(sheet(ana)).toMatchObject({ slain: true, aboardId: null })
  })

  test('O16 the window asks, and nothing that follows from a wreck stops a script', () => {
    const { send, dart } = underFire()
    const hit = { targetIds: [dart], amount: 500 }
    expect(send('harm.hit', hit).question.title).toBe('Dart is destroyed. What becomes of Ana and Ben?')
    expect(send('harm.hit', hit, { unattended: true }).status).toBe('done')
  })

  test('O16 a format 1 wreck gives up its people and craft, who take turns in its fight', () => {
    const path = join(scratchFolder(), 'old.starlane')
    copyFileSync(join(import.meta.dirname, '../../fixtures/format-1.starlane'), path)
    const old = new Database(path)
    const pluck = (sql) => old.prepare(sql).pluck().get()
    const wreck = pluck(
      'SELECT id FROM ships WHERE system_id NOTNULL AND id NOT IN (SELECT ship_id FROM trips WHERE due_at NOTNULL)',
    )
    const craft = pluck(
      `INSERT INTO actors (kind, name, sort_name, nature, size, aboard_id) VALUES ('ship', 'Pod', 'pod', 'vehicle', 'Huge', ${wreck}) RETURNING id`,
    )
    const person = pluck(`SELECT id FROM actors WHERE kind = 'character' AND NOT slain`)
    old.exec(`
      INSERT INTO ships (id) VALUES (${craft});
      UPDATE actors SET aboard_id = NULL WHERE aboard_id = ${wreck} AND kind = 'character';
      UPDATE actors SET aboard_id = ${wreck} WHERE id = ${person};
      UPDATE actors SET slain = 1, step = 5 WHERE id = ${wreck};
      DELETE FROM combatants;
      UPDATE encounters SET status = 'ended', turn_id = NULL;
      INSERT INTO encounters (id, name, status, round, turn_id) VALUES (900, 'Old', 'running', 2, 900);
      INSERT INTO combatants (id, encounter_id, actor_id, place, initiative) VALUES (900, 900, ${wreck}, 1, 12)`)
    old.close()

    const campaign = openCampaign(path)
    onTestFinished(() => campaign.file.close())
    for (const holds of [...FIGHT_INVARIANTS, ...TRAVEL_INVARIANTS]) holds(campaign)
    const play = playing(campaign)
    expect(play('ships.get', { id: craft }).systemId).toBe(play('ships.get', { id: wreck }).systemId)
    expect(play('encounters.get', { id: 900 }).order.map(({ actor }) => actor.id)).toEqual(
      expect.arrayContaining([person, craft]),
    )
  })
})

test('A9 a ship in hyperspace fights only on the GM’s word', () => {
  const { play, send, jump, ship, home } = newScene()
  const dart = play('ships.create', { name: 'Dart', systemId: home, ...FIGHTER }).id
  jump(30)
  play('clock.advance', { by: '1h' })
  const { id } = play('encounters.create', { name: 'Fight' })
  play('encounters.add', { id, actorIds: [ship] })
  const replies = [
    send('encounters.start', { id }),
    send('attacks.make', { attackerId: dart, weapon: 'Torpedoes', targetIds: [ship] }),
    send('collisions.ram', { shipId: dart, targetId: ship, strike: 'full' }),
  ]
  for (const { question } of replies)
    expect(question).toMatchObject({ title: 'Kite is in hyperspace.', skippable: false })
})

describe('attacks', () => {
  test.each([
    ['Lightsaber', 12],
    ['Electrostaff', 2],
  ])('O12 a %s’s 12 against DR 10 deals %i', (name, dealt) => {
    const { play, ana, foe, attack, sheet } = newScene()
    play('characters.edit', { id: ana, attacks: [{ name, kind: 'melee', bonus: 10, damage: '2d8', saber: true }] })
    play('characters.edit', { id: foe, dr: 10, talents: [] })
    attack(ana, name, foe, { attack: 25, damage: 12 })
    expect(60 - sheet(foe).hp).toBe(dealt)
  })

  test('N3 the helpless lose Dexterity and the −10, and melee attacks on them get +5', () => {
    const { play, send, ana, foe, sheet } = newScene()
    play('characters.edit', { id: foe, reflex: 17, fortitude: 20, abilities: { dex: 16 } })
    play('harm.debilitate', { targetIds: [foe], steps: 5 })
    expect(sheet(foe).current).toMatchObject({ reflex: { total: 9 }, fortitude: { total: 20 } })
    const bonus = (weapon) =>
      send('attacks.make', { attackerId: ana, weapon, targetIds: [foe] }, { preview: true }).value.modifier.total
    expect([bonus('Saber'), bonus('Rifle')]).toEqual([15, 8])
  })

  test('B6 a natural 1 says why it missed', () => {
    const { ana, foe, attack, story } = newScene()
    attack(ana, 'Saber', foe, { attack: [1] }, { modifier: 9 })
    expect(story().at(-1)).toBe('Ana misses Vex with Saber (20, a natural 1).')
  })

  test('B9 Rebuke is not offered against a weapon, nor Intercept against a blade', () => {
    const { send, ana, foe, learn } = newScene()
    for (const name of ['Rebuke', 'Intercept']) learn(foe, name)
    const offered = (weapon) =>
      send(
        'attacks.make',
        { attackerId: ana, weapon, targetIds: [foe] },
        { answers: { [`attack:${ana}`]: { total: 25 } } },
      ).question.options.map(({ label }) => label)
    expect(offered('Saber')).toEqual(['Block', 'Take the hit'])
    expect(offered('Rifle')).toEqual(['Deflect', 'Intercept', 'Take the hit'])
  })
})
