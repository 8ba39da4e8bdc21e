import { describe, expect, test } from 'vitest'
import { plainText } from '../../../src/main/core'
import { newFight } from '../../support/fight'

describe('the tracker', () => {
  test('B6 initiative ties go to the higher modifier, and then to a roll', () => {
    const { play, ana, ben, foe, names, view } = newFight()
    play('characters.edit', { id: foe, skills: [{ name: 'Initiative', printed: 11 }] })
    const { id } = play('encounters.create', { name: 'Tie', withParty: true })
    play('encounters.add', { id, actorIds: [foe] })
    const [anas, bens] = [ana, ben].map((actorId) => view(id).order.find(({ actor }) => actor.id === actorId).id)
    play('encounters.start', { id }, { 'B6:initiative': 20, [`B6:tie:${anas}`]: 3, [`B6:tie:${bens}`]: 17 })
    expect(names(id)).toEqual(['Vex', 'Ben', 'Ana'])
  })

  test('copies have their own hit points, stay out of the lists, and go with the fight; real wounds stay', () => {
    const { play, hit, ana, foe, start, view, sheet } = newFight()
    const id = start(ana)
    play('encounters.add', { id, actorIds: [foe], copies: 6 })
    const copies = view(id)
      .order.filter(({ foe }) => foe)
      .map(({ actor }) => actor.id)
    hit([copies[0], ana], 5)
    expect(copies.map((copy) => sheet(copy).hp).sort()).toEqual([55, 60, 60, 60, 60, 60])
    expect(play('characters.list', {}).total).toBe(3)
    play('encounters.end', { id })
    expect([play('actors.find', { search: 'Vex' }).length, sheet(ana).hp]).toEqual([1, 55])
  })

  test('joining and leaving leave the turn alone, and the dead are passed over', () => {
    const { play, ana, ben, foe, start, next, turn, view, names } = newFight()
    const id = start(ana, ben)
    next(id)
    play('encounters.add', { id, actorIds: [foe] }, { 'B6:initiative': 99 })
    expect([names(id), turn(id)]).toEqual([['Vex', 'Ana', 'Ben'], 'Ben'])
    play('harm.slay', { id: foe })
    play('combatants.remove', { id: view(id).turnId })
    expect([turn(id), view(id).round]).toEqual(['Ana', 2])
  })

  test('B6 someone who delays steps in ahead of the turn, which then resumes', () => {
    const { play, ana, ben, foe, start, next, turn, view, names } = newFight()
    const id = start(ana, ben, foe)
    play('encounters.wait', { id, how: 'delaying' })
    next(id)
    play('combatants.stepIn', { id: view(id).order[0].id })
    expect([names(id), turn(id)]).toEqual([['Ben', 'Ana', 'Vex'], 'Ana'])
    next(id)
    expect([turn(id), view(id).round]).toEqual(['Vex', 1])
  })

  test('T4 a round moves the clock once, and two fights side by side do not count theirs twice', () => {
    const { play, ana, ben, foe, start, next, now } = newFight()
    const began = now()
    const first = start(ana, foe)
    next(first, 6)
    expect(now() - began).toBe(18)
    const { id } = play('encounters.create', { name: 'Elsewhere' })
    play('encounters.add', { id, actorIds: [ben] })
    play('encounters.start', { id }, { 'T4:simultaneous': 'yes' })
    expect([3, 1].map((turns) => next(id, turns) && now() - began)).toEqual([18, 24])
    play('clock.advance', { by: 100 })
    next(first, 2)
    expect(now() - began).toBe(130)
  })

  test('C4 F4 effects end at the right edge of the right turn, and encounter effects with the fight', () => {
    const { play, story, ana, ben, foe, bond, start, next, sheet } = newFight()
    const id = start(ana, ben, foe)
    const labels = () => sheet(ben).effects.map(({ label }) => label)
    play('effects.add', { actorId: ben, label: 'Cover', applies: 'reflex', value: 5, lasts: 'encounter' })
    play('reactions.defend', { actorId: ben, reaction: 'Deflect', attackRoll: 5 })
    play('chains.aid', { bondId: bond, actorId: ben, free: true })
    expect(labels()).toEqual(['Cover', 'Reaction penalty', 'Free aid'])
    expect([1, 1].map(() => next(id) && labels())).toEqual([['Cover', 'Free aid'], ['Cover']])
    play('encounters.end', { id })
    expect(story()).toContain('With the fight, Ben loses Cover.')
  })

  test('B6 actions trade downward, and return with the turn', () => {
    const { play, send, ana, foe, start, next, attack, view } = newFight()
    const id = start(ana, foe)
    play('combatants.markAction', { id: view(id).turnId, action: 'move', spent: true })
    play('forceUse.prowess', { actorId: ana, applies: 'attack' })
    expect(send('attacks.make', { attackerId: ana, weapon: 'Saber', targetIds: [foe] }).question.title).toBe(
      'Ana has no standard action left.',
    )
    next(id, 2)
    attack(ana, 'Saber', foe, { attack: 1 }, { cost: 'standard' })
    expect(view(id).order[0].actions.map(({ spent }) => spent)).toEqual([true, false, false])
  })

  test('players read an alias, and the GM reads both names', () => {
    const { play, ana, foe, start, view, attack, story } = newFight()
    play('secrets.set', { ref: `character:${foe}`, secret: true })
    const id = start(ana, foe)
    play('combatants.edit', { id: view(id).order[1].id, alias: 'A stranger' })
    attack(foe, 'Rifle', ana, { attack: 2 })
    expect(plainText(play('players.log', {})[0].text)).toBe('A stranger misses Ana with Rifle (2).')
    expect(story().at(-1)).toBe('Vex (as A stranger) misses Ana with Rifle (2).')
    const about = `character:${foe}`
    expect(plainText(play('log.list', { about })[0].text)).toBe('Vex (as A stranger) misses Ana with Rifle (2).')
    expect(play('players.log', { about })).toEqual([])
  })
})

describe('attacks', () => {
  test.each([
    [[9], 60],
    [[10], 53],
    [[20], 46],
    [{ total: 99, natural: 1 }, 60],
  ])('B6 an attack of %j at +10 against 20 leaves %i HP', (roll, hp) => {
    const { ana, foe, attack, sheet } = newFight()
    attack(ana, 'Saber', foe, { attack: roll, damage: 7 })
    expect(sheet(foe).hp).toBe(hp)
  })

  test('B9 F5 C9 a blocked blow locks, and the lock’s hit reaches a Chain partner, all in one undo step', () => {
    const { play, rows, ana, ben, foe, attack, sheet } = newFight()
    play('characters.edit', {
      id: foe,
      attacks: [
        { name: 'Saber', kind: 'melee', damage: '1', saber: true },
        { name: 'Claws', kind: 'natural', damage: '18' },
      ],
    })
    const before = rows()
    attack(foe, 'Saber', ana, {
      attack: 25,
      'B9:react': 'Block',
      'B9:roll': 25,
      [`F5:opposed:${ana}`]: 1,
      [`F5:opposed:${foe}`]: 30,
    })
    expect([sheet(ana).hp, sheet(ana).step, sheet(ben).step]).toEqual([42, 1, 1])
    play('history.undo', {})
    expect(rows()).toEqual(before)
  })

  test.each([
    [true, 20, 'none', 60],
    [true, 20, 'Deflect', 60],
    [true, 2, 'none', 55],
    [false, 20, 'none', 55],
  ])('F6 with Last-Moment Shot %s, a shot of %i met by %s leaves the shooter %i HP', (feat, shot, reaction, hp) => {
    const { play, ana, foe, attack, sheet, send } = newFight()
    play('characters.edit', { id: ana, feats: feat ? ['Point Blank Shot', 'Last-Moment Shot'] : [] })
    const answers = {
      [`attack:${ana}`]: shot,
      [`attack:${foe}`]: 30,
      [`B9:react:${foe}`]: reaction,
      'B9:roll': 40,
      damage: 5,
    }
    attack(ana, 'Rifle', foe, answers, { provokedIds: [foe] })
    expect(sheet(ana).hp).toBe(hp)
    expect(
      send('attacks.make', { attackerId: foe, weapon: 'Saber', targetIds: [ana], cost: 'opportunity' }).question.title,
    ).toMatch(/has had an attack of opportunity/)
  })
})

test.each([
  ['a lightsaber does not', { name: 'Lightsaber', saber: true }, false],
  ['another melee weapon that withstands it does', { name: 'Cortosis staff', saber: true }, true],
])('F5 blocking a plain blade with %s lock', (_, held, locks) => {
  const { play, ana, foe, attack, story } = newFight()
  const blade = { kind: 'melee', bonus: 10, damage: '2d6' }
  play('characters.edit', { id: foe, attacks: [{ ...blade, name: 'Vibroblade' }] })
  play('characters.edit', { id: ana, attacks: [{ ...blade, ...held }] })
  attack(foe, 'Vibroblade', ana, { attack: 25, 'B9:react': 'Block', 'B9:roll': 25, 'F5:resists': 'yes' })
  expect(story().includes('Ana and Vex lock blades.')).toBe(locks)
})
