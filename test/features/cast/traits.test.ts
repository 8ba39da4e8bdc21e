import { describe, expect, test } from 'vitest'
import { newSkirmish } from '../../support/skirmish'

function marked(key, differences = {}) {
  const game = newSkirmish()
  const holder = game.person(differences)
  const other = game.person()
  game.play('traits.put', { actorId: holder, key })
  return { ...game, holder, other, reflex: () => game.sheet(holder).current.reflex.total }
}

describe('named conditions', () => {
  test('N1 the prone strike at −5, and are struck at +5 and shot at −5', () => {
    const { forecast, holder, other } = marked('prone')
    const bonuses = [
      forecast(holder, 'Axe', other),
      forecast(other, 'Axe', holder),
      forecast(other, 'Blaster rifle', holder),
    ]
    expect(bonuses.map(({ bonus }) => bonus)).toEqual([7, 17, 0])
  })

  test.each([
    ['N2 the printed flat-footed value', 'flatFooted', { flatFooted: 12 }, 12],
    ['N2 or else no Dexterity', 'deniedDex', {}, 13],
    [
      'N3 Reflex 18, with Dexterity +3 and dodge +1',
      'helpless',
      { reflex: 18, flatFooted: 14, abilities: { dex: 16 } },
      9,
    ],
    ['N8 blinded', 'blinded', {}, 11],
    ['N14 fighting defensively', 'fightingDefensively', {}, 17],
    ['N15 total defense, with Acrobatics', 'totalDefense', { skills: [{ name: 'Acrobatics', trained: true }] }, 25],
    ['G19 Uncanny Dodge', 'flatFooted', { talents: ['Uncanny Dodge I'] }, 15],
  ])('%s', (_title, key, differences, reflex) => {
    expect(marked(key, differences).reflex()).toBe(reflex)
  })

  test('G19 Uncanny Dodge fails the immobilized, and II stops flanking', () => {
    const { play, holder, other, reflex, forecast } = marked('flatFooted', {
      talents: ['Uncanny Dodge I', 'Uncanny Dodge II'],
    })
    play('traits.put', { actorId: holder, key: 'immobilized' })
    expect([reflex(), forecast(other, 'Axe', holder, { targetIs: ['flanked'] }).bonus]).toEqual([13, 12])
  })

  test.each([
    ['N7', 'pinned', {}],
    ['N9', 'immobilized', { options: ['charge'] }],
    ['N15', 'totalDefense', {}],
  ])('%s %s stands in the way of an attack', (rule, key, terms) => {
    const { send, holder, other } = marked(key)
    const given = { attackerId: holder, weapon: 'Axe', targetIds: [other], ...terms }
    expect(send('attacks.make', given, { preview: true }).assumed).toContainEqual(
      expect.objectContaining({ rule, obstacle: 'restriction' }),
    )
  })

  test.each([
    [10, 4, false, 0],
    [6, 0, false, 1],
    [5, 0, true, 0],
  ])('N4 a Constitution total of %i', (total, hp, slain, persistent) => {
    const { person, hit, send, sheet } = newSkirmish()
    const id = person({ maxHp: 10 })
    hit(id, 10)
    send('clock.advance', { by: '1m' }, { answers: { [`N4:${id}`]: total } })
    expect([sheet(id).hp, sheet(id).slain, sheet(id).conditions.length]).toEqual([hp, slain, persistent])
  })

  test('N10 fire burns as each turn starts, for half on a miss', () => {
    const { start, next, holder, other, lost } = marked('onFire')
    const fight = start(other, holder)
    next(fight, 2, { 'N10:attack': [10], 'N10:damage': [5] })
    next(fight, 1, { 'N10:attack': [9], 'N10:damage': [5] })
    expect(lost(holder)).toBe(7)
  })

  test('an order puts one on for a time, or takes it off', () => {
    const { play, foe, conditions } = newSkirmish()
    for (const text of ['prone vex', 'flat footed vex for 1h', 'on fire vex', 'not on fire vex'])
      play('orders.run', { text })
    expect(conditions(foe)).toEqual(['Prone', 'Flat-footed'])
    play('clock.advance', { by: '1h' })
    expect(conditions(foe)).toEqual(['Prone'])
  })
})

describe('feats outside an attack', () => {
  test('G15 Extra Second Wind, Shake It Off and Equilibrium', () => {
    const { play, send, hit, ana, foe, sheet, start, view } = newSkirmish()
    play('characters.edit', {
      id: ana,
      feats: ['Extra Second Wind', 'Shake It Off'],
      talents: ['Equilibrium'],
      maxHp: 200,
    })
    hit(ana, 199)
    expect([1, 2].map(() => send('harm.secondWind', { id: ana }).status)).toEqual(['done', 'done'])
    hit(ana, 14)
    expect(send('harm.secondWind', { id: ana }).question.title).toContain('today')
    play('harm.debilitate', { targetIds: [ana], steps: 2 })
    const fight = start(ana, foe)
    play('harm.recover', { id: ana })
    expect(view(fight).order[0].actions.filter(({ spent }) => !spent)).toHaveLength(1)
    play('harm.equilibrium', { id: ana })
    expect(sheet(ana).step).toBe(0)
  })

  test('G16 Strong in the Force rolls a d8', () => {
    const { play, ana } = newSkirmish()
    play('characters.edit', { id: ana, feats: ['Strong in the Force'] })
    const answers = { 'B6:check': { faces: [1], offers: ['forcePoint'] }, 'B7:': [8] }
    expect(play('checks.roll', { actorId: ana, skill: 'Pilot' }, answers).total).toBe(19)
  })
})

describe('the GM’s own rules', () => {
  test('a change to a built-in one applies at once, and can be taken back', () => {
    const { play, reflex } = marked('cover')
    play('traits.edit', { key: 'cover', modifiers: [{ to: 'reflex', value: 3, type: 'cover' }] })
    expect(reflex()).toBe(18)
    play('traits.delete', { key: 'cover' })
    expect(reflex()).toBe(20)
  })

  test('a condition, a feat and an option enter an attack, and a deleted condition ends', () => {
    const { play, person, forecast, conditions } = newSkirmish()
    const make = (kind, name, modifier, more = {}) =>
      play('traits.create', { kind, name, modifiers: [modifier], ...more }).key
    const key = make('condition', 'Marked', { to: 'attack', value: 1, forAttackers: true })
    make('feat', 'Butcher', { to: 'damage', dice: '1d4', when: { melee: true } })
    const wild = make('option', 'Wild swing', { to: 'damage', weaponDice: 1 }, { needs: 'Butcher' })
    const a = person({ feats: ['butcher'] })
    const b = person()
    play('traits.put', { actorId: b, key })
    expect(forecast(a, 'Axe', b, { options: [wild] })).toMatchObject({ bonus: 13, damage: '3d10+1d4' })
    play('traits.delete', { key })
    expect(conditions(b)).toEqual([])
  })

  test.each([
    [{ name: 'prone' }, 'already a rule named Prone'],
    [{ name: 'Slow', modifiers: [{ to: 'reflex', dice: '1d6' }] }, 'Only damage takes dice'],
    [{ name: 'Slow', includes: ['nothing'] }, 'no such condition'],
  ])('bad input is refused: %j', (parts, message) => {
    expect(() => newSkirmish().play('traits.create', { kind: 'condition', ...parts })).toThrow(message)
  })
})
