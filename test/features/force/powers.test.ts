// Each power of the rule book, with its worked examples.
import { describe, expect, test } from 'vitest'
import { newDuel } from '../../support/forceDuel'

const damage = (total) => ({ 'power:damage': total })

/** The dice that a use asks for, once its check is given. */
function diceAsked({ send, know }, actorId, name, check, more) {
  const input = { actorId, catalogId: know(actorId, name), ...more }
  return send('powers.use', input, { typesDice: true, answers: { [`B8:${actorId}`]: check } }).question?.notation
}

describe('powers that harm', () => {
  test.each([
    [14, undefined, 0, false],
    [17, '2d6', 5, false],
    [18, '2d6', 11, true],
    [20, '4d6', 11, true],
  ])('W7 Force Grip at %i against Fortitude 18 rolls %s', (check, dice, lost, limits) => {
    const duel = newDuel()
    const { vex, ana, use, harm, labels, kept } = duel
    expect(diceAsked(duel, vex, 'Force Grip', check, { targetId: ana })).toBe(dice)
    use(vex, 'Force Grip', check, { targetId: ana }, damage(11))
    expect([harm(ana)[0], labels(ana), kept(vex).length]).toEqual([
      lost,
      limits ? ['Force Grip: one swift action'] : [],
      Number(limits),
    ])
  })

  test.each([
    [19, false, [14, 0], 0],
    [20, false, [28, 2], 0],
    [20, true, [28, 3], 1],
    [19, true, [14, 0], 0],
  ])('W8 Force Lightning at %i against Reflex 20 (Force Point: %s)', (check, forcePoint, result, points) => {
    const { vex, ana, use, harm, forcePoints } = newDuel()
    const before = forcePoints(vex)
    use(vex, 'Force Lightning', check, { targetId: ana, forcePoint }, damage(28))
    expect([harm(ana), before - forcePoints(vex)]).toEqual([result, points])
  })

  test('W9 O8 G11 Force Slam knocks down those it hits, and halves on the rest', () => {
    const { vex, ana, ben, add, edit, use, harm, labels } = newDuel()
    edit(ben, { size: 'Large' })
    const scout = add('Scout', { fortitude: 30, talents: ['Evasion'] })
    use(vex, 'Force Slam', 20, { targetIds: [ana, ben, scout] }, damage(15))
    expect([ana, ben, scout].map((id) => [harm(id)[0], labels(id)])).toEqual([
      [15, ['Prone']],
      [7, []],
      [0, []],
    ])
  })

  test.each([
    [19, 0],
    [20, 1],
    [24, 1],
    [25, 2],
  ])('W10 Force Stun at %i moves a Large target with Fortitude 15 by %i', (check, steps) => {
    const { vex, ana, edit, use, harm } = newDuel()
    edit(ana, { size: 'Large', fortitude: 15 })
    use(vex, 'Force Stun', check, { targetId: ana })
    expect(harm(ana)).toEqual([0, steps])
  })

  test('W11 Force Thrust must beat a Strength check, and pushes further for each 5 over', () => {
    const { vex, ana, edit, use, harm, story } = newDuel()
    edit(ana, { size: 'Large' })
    // The die, +2 for Strength, +4 base attack, +5 for size and +5 for standing firm come to 26.
    const thrust = (check, more = {}) =>
      use(
        vex,
        'Force Thrust',
        check,
        { targetId: ana, stable: true, ...more },
        { 'W11:resist': [10], 'W11:impact': 'yes', ...damage(5) },
      )
    thrust(26)
    expect(harm(ana)[0]).toBe(0)
    thrust(31, { forcePoint: true })
    expect([harm(ana)[0], story()]).toEqual([5, expect.arrayContaining(['Force Thrust on Ana: pushed 3 squares.'])])
  })

  test('W30 Repulse is resisted by each neighbor alone', () => {
    const { vex, ana, ben, use, story } = newDuel()
    use(vex, 'Repulse', 20, { targetIds: [ana, ben] }, { [`W11:resist:${ana}`]: 19, [`W11:resist:${ben}`]: 20 })
    expect(story().filter((line) => line.includes('pushed'))).toEqual(['Repulse on Ana: pushed 1 square.'])
  })

  test('W13 Move Object must beat a resister’s Will, and lift their size', () => {
    const { vex, ana, edit, use, kept, play } = newDuel()
    const moved = (check, more = {}) => {
      use(vex, 'Move Object', check, { targetId: ana, ...more })
      const held = kept(vex).length > 0
      play('history.undo', {})
      return held
    }
    expect([moved(20), moved(21), moved(15, { willing: true })]).toEqual([false, true, true])
    edit(ana, { size: 'Huge' })
    expect([moved(21), moved(21, { forcePoint: true })]).toEqual([false, true])
  })

  test('W13 what is hurled hurts both, and is no longer held', () => {
    const duel = newDuel()
    const { vex, ana, ben, use, harm, kept } = duel
    expect(diceAsked(duel, ana, 'Move Object', 21, { otherIds: [vex], destinyPoint: true })).toBe('4d6+6d6')
    use(vex, 'Move Object', 21, { targetId: ana, otherIds: [ben] }, damage(14))
    expect([harm(ana)[0], harm(ben)[0], kept(vex)]).toEqual([14, 14, []])
  })

  test.each([
    [22, 18],
    [23, 24],
  ])('W20 Corruption at %i lingers, for %i in all, and spreads for a Force Point', (check, lost) => {
    const { vex, ana, ben, use, harm, fight, next } = newDuel()
    fight(vex, ana)
    use(vex, 'Corruption', check, { targetId: ana, otherIds: [ben], forcePoint: true }, damage(12))
    expect([harm(ana)[0], harm(ben)[0]]).toEqual([12, 6])
    for (let turn = 0; turn < 6; turn++) next()
    expect([harm(ana)[0], harm(ben)[0]]).toEqual([lost, 6])
  })

  test('W24 Force Blast must beat Reflex, and a Force Point adds half the level', () => {
    const { vex, ana, use, harm } = newDuel()
    use(vex, 'Force Blast', 20, { targetId: ana })
    use(vex, 'Force Blast', 21, { targetId: ana, forcePoint: true }, damage([2, 3, 4]))
    expect(harm(ana)).toEqual([12, 0])
  })

  test('W28 B4 Ionize deals ion damage', () => {
    const { vex, add, use, harm } = newDuel()
    const droid = add('Droid', { nature: 'droid', threshold: 15 })
    use(vex, 'Ionize', 20, { targetId: droid }, damage(16))
    expect(harm(droid)).toEqual([8, 2])
  })

  test('W29 Malacia costs the living a step and 5 of their threshold, and only the penalty is kept', () => {
    const { vex, ana, add, use, harm, defense, play, kept } = newDuel()
    const droid = add('Droid', { nature: 'droid' })
    for (const targetId of [droid, ana]) use(vex, 'Malacia', 18, { targetId })
    play('powers.keep', { effectId: kept(vex)[0].id }, { B8: 18 })
    expect([harm(droid)[1], harm(ana)[1], defense(ana, 'threshold')]).toEqual([0, 1, 19])
  })

  test('W33 the step from Wound is persistent', () => {
    const { vex, ana, edit, use, sheet } = newDuel()
    edit(ana, { threshold: 15 })
    use(vex, 'Wound', 18, { targetId: ana }, damage(15))
    expect(sheet(ana)).toMatchObject({ hp: 85, step: 1, persistent: 1 })
  })
})

describe('powers that hinder', () => {
  test('W5 Farseeing tests Will, or 30 for the dead, and a failure bars that target for a day', () => {
    const { ana, vex, use, send, know, play, story } = newDuel()
    const again = () =>
      send('powers.use', { actorId: ana, catalogId: know(ana, 'Farseeing'), targetId: vex }).question.rule
    const seen = () => story().filter((line) => line.startsWith('Farseeing on Vex')).length
    use(ana, 'Farseeing', 19, { targetId: vex })
    expect([seen(), again()]).toEqual([0, 'W5'])
    play('clock.advance', { by: '24h' })
    expect(again()).toBe('B8')
    play('harm.hit', { targetIds: [vex], amount: 200 }, { B3: 'no' })
    for (const check of [30, 29]) use(ana, 'Farseeing', check, { targetId: vex })
    expect(seen()).toBe(1)
  })

  test('W6 Force Disarm is against Reflex +10, and 5 more for a second hand', () => {
    const { vex, ana, ben, use, labels, story } = newDuel()
    use(vex, 'Force Disarm', 34, { targetId: ana, hands: 2 })
    use(vex, 'Force Disarm', 31, { targetId: ana, forcePoint: true })
    use(vex, 'Force Disarm', 30, { targetId: ben })
    expect([labels(ana), labels(ben)]).toEqual([[], ['Disarmed: Lightsaber']])
    expect(story()).toContain('Force Disarm on Ana: the item takes 31 damage.')
  })

  test('W12 Mind Trick feints, sways, and routs a lesser mind until it is hurt', () => {
    const { ana, vex, add, use, labels, play, sheet } = newDuel()
    const guard = add('Guard', { level: 2 })
    const droid = add('Droid', { level: 2, nature: 'droid' })
    for (const targetId of [vex, guard, droid]) use(ana, 'Mind Trick', 20, { targetId, way: 'Terror' })
    expect([vex, guard, droid].map(labels)).toEqual([[], ['Fleeing'], []])
    play('harm.hit', { targetIds: [guard], amount: 1 })
    use(ana, 'Mind Trick', 25, { targetId: guard, forcePoint: true })
    expect(sheet(guard).effects).toMatchObject([{ label: 'Swayed', value: 2 }])
    use(ana, 'Mind Trick', 20, { targetId: vex, way: 'Feint' })
    expect(sheet(vex).effects).toMatchObject([{ rule: 'N2' }])
  })

  test('W16 Sever Force bars Force Points for an hour a Dark Side point, and makes powers cost steps', () => {
    const { ana, vex, use, play, send, harm, labels } = newDuel()
    use(ana, 'Sever Force', 35, { targetId: vex })
    expect(labels(vex)).toEqual([])
    play('points.adjust', { id: vex, pool: 'darkSide', by: 3 })
    use(ana, 'Sever Force', 35, { targetId: vex, forcePoint: true })
    use(vex, 'Surge', 5)
    expect([harm(vex)[1], send('points.spendForcePoint', { id: vex }).message]).toEqual([
      2,
      'Vex is severed from the Force.',
    ])
    expect(['5h', '1h'].map((by) => play('clock.advance', { by }) && labels(vex).length)).toEqual([1, 0])
  })

  test('W23 Fear leaves its target one action on their next turn', () => {
    const { vex, ana, edit, use, fight, next, send, know, defense, labels } = newDuel()
    edit(ana, { will: 15 })
    fight(vex, ana)
    use(vex, 'Fear', 25, { targetId: ana, forcePoint: true })
    next()
    const asks = (name) => send('powers.use', { actorId: ana, catalogId: know(ana, name) }).question.rule
    expect([defense(ana, 'reflex'), asks('Cloak'), asks('Battle Strike')]).toEqual([18, 'W23', 'B8'])
    use(ana, 'Battle Strike', 5)
    expect(asks('Battle Strike')).toBe('W23')
    next()
    expect(labels(ana)).toEqual([])
  })

  test('W26 Force Whirlwind holds its target, and drops them prone when the user’s side attacks', () => {
    const { ana, ben, vex, use, skill, labels, harm, play, kept } = newDuel()
    use(ana, 'Force Whirlwind', 20, { targetId: vex, forcePoint: true }, damage(7))
    expect([harm(vex)[0], skill(vex, 'Jump'), labels(vex)]).toEqual([7, 0, ['Force Whirlwind', 'Immobilized']])
    play('attacks.make', { attackerId: ben, weapon: 'Blaster pistol', targetIds: [vex] }, { attack: 5 })
    expect([labels(vex), kept(ana)]).toEqual([['Prone'], []])
  })

  test('W31 Slow takes speed and some skills, and a Force Point lowers the defense', () => {
    const { vex, ana, use, skill, sheet } = newDuel()
    use(vex, 'Slow', 15, { targetId: ana, forcePoint: true })
    expect([skill(ana, 'Jump'), skill(ana, 'Use the Force')]).toEqual([0, 10])
    expect(sheet(ana).effects).toMatchObject([{ applies: 'speed', value: -1 }])
  })
})

describe('powers that help', () => {
  const attack = ({ play, ana, vex }, weapon, answers) =>
    play('attacks.make', { attackerId: ana, weapon, targetIds: [vex], cost: 'free' }, answers)

  test('W3 Battle Strike’s bonus and dice enter the next attack, and no other', () => {
    const duel = newDuel()
    duel.use(duel.ana, 'Battle Strike', 20, { forcePoint: true })
    attack(duel, 'Lightsaber', { attack: [9], damage: [1, 1, 2, 2, 3, 3] })
    expect([duel.harm(duel.vex)[0], duel.labels(duel.ana)]).toEqual([12, []])
  })

  test('W4 Dark Rage adds to melee alone, for the turn or, with a Force Point, the encounter', () => {
    const duel = newDuel()
    const { ana, vex, use, harm, fight, next, labels } = duel
    fight(ana, vex)
    use(ana, 'Dark Rage', 20)
    attack(duel, 'Blaster pistol', { attack: [9] })
    attack(duel, 'Lightsaber', { attack: [6], damage: [1, 1] })
    next()
    expect([harm(vex)[0], labels(ana)]).toEqual([6, []])
    use(vex, 'Dark Rage', 15, { forcePoint: true })
    for (let turn = 0; turn < 4; turn++) next()
    expect(labels(vex)).toEqual(['Dark Rage'])
  })

  test('W17 Surge is free, and adds to Jump and speed', () => {
    const { ana, vex, use, skill, sheet, fight, story } = newDuel()
    fight(ana, vex)
    use(ana, 'Farseeing', 5)
    use(ana, 'Surge', 15, { forcePoint: true })
    expect([skill(ana, 'Jump'), sheet(ana).effects[0].text]).toEqual([40, '+30 to Jump; +6 to speed.'])
    expect(story().join()).not.toContain('action left')
  })

  test.each([
    [14, {}, 0, 0],
    [19, {}, 10, 5],
    [20, {}, 15, 7],
    [20, { forcePoint: true }, 15, 0],
  ])('W18 Vital Transfer at %i (%o) heals a level-5 target %i, at a cost of %i', (check, more, healed, cost) => {
    const { ana, ben, edit, use, play, harm } = newDuel()
    edit(ben, { level: 5 })
    play('harm.hit', { targetIds: [ben], amount: 20 })
    use(ana, 'Vital Transfer', check, { targetId: ben, ...more })
    expect([20 - harm(ben)[0], harm(ana)[0]]).toEqual([healed, cost])
  })

  test('W18 a Destiny Point lifts the target five steps', () => {
    const { ana, ben, vex, use, harm, sheet } = newDuel()
    use(vex, 'Force Stun', 33, { targetId: ben })
    use(ana, 'Vital Transfer', 15, { targetId: ben, destinyPoint: true })
    expect([harm(ben)[1], sheet(ana).points.destiny]).toEqual([0, 5])
  })

  test('W19 Cloak gives total concealment, and Stealth from the second tier', () => {
    const { ana, use, labels, skill } = newDuel()
    use(ana, 'Cloak', 15)
    expect([labels(ana), skill(ana, 'Stealth')]).toEqual([['Total concealment'], 10])
    use(ana, 'Cloak', 25, { forcePoint: true })
    expect(skill(ana, 'Stealth')).toBe(18)
  })

  test('W21 Energy Resistance is DR against energy alone', () => {
    const { ana, vex, use, harm } = newDuel()
    use(ana, 'Energy Resistance', 25)
    use(vex, 'Force Lightning', 5, { targetId: ana }, { ...damage(24), W2: 40 })
    use(vex, 'Wound', 20, { targetId: ana }, { ...damage(12), W2: 40 })
    expect(harm(ana)[0]).toBe(2 + 12)
  })

  test('W22 Enlighten stands in for one roll, or a defense', () => {
    const { ana, ben, use, send, know, defense, labels, sheet } = newDuel()
    use(ana, 'Enlighten', 27, { targetId: ben })
    const answers = { [`B8:${ben}`]: { faces: [2], offers: [`lent:${sheet(ben).effects[0].id}`] } }
    expect(send('powers.use', { actorId: ben, catalogId: know(ben, 'Levitate') }, { answers }).value.total).toBe(27)
    expect(labels(ben)).toEqual([])
    use(ana, 'Enlighten', 27, { targetId: ben, way: 'Will' })
    expect(defense(ben, 'will')).toBe(27)
  })

  test('W25 Force Shield is SR that stays worn when kept, and ends at 0', () => {
    const { ana, vex, use, play, sheet, kept, fight, next, labels } = newDuel()
    fight(vex, ana)
    use(ana, 'Force Shield', 20)
    play('harm.hit', { targetIds: [ana], amount: 12 })
    next()
    play('powers.keep', { effectId: kept(ana)[0].id })
    expect(sheet(ana)).toMatchObject({ hp: 98, sr: 5 })
    play('harm.hit', { targetIds: [ana], amount: 6 })
    expect([labels(ana), kept(ana)]).toEqual([[], []])
  })

  test('W27 Inspire steels Will against the mind, gives bonus hit points, and at its height makes immune', () => {
    const { ana, ben, vex, use, labels, play, harm } = newDuel()
    use(ana, 'Inspire', 25, { targetIds: [ana, ben], forcePoint: true }, { 'power:bonus': 7 })
    use(vex, 'Fear', 24, { targetId: ben })
    play('harm.hit', { targetIds: [ben], amount: 10 })
    expect([labels(ben), harm(ben)[0]]).toEqual([['Inspire'], 3])
    use(ana, 'Inspire', 35, { targetIds: [ben] })
    use(vex, 'Fear', 50, { targetId: ben })
    expect(labels(ben)).toEqual(['Inspire'])
  })

  test('W32 Valor helps Will against mind and fear, or for a Force Point against everything', () => {
    const { ana, ben, vex, use, labels, defense } = newDuel()
    use(ana, 'Valor', 25, { targetId: ben })
    use(vex, 'Fear', 24, { targetId: ben })
    expect([labels(ben), defense(ben, 'will')]).toEqual([['Valor'], 20])
    use(ana, 'Valor', 25, { targetId: ben, forcePoint: true })
    expect(defense(ben, 'will')).toBe(25)
  })
})
