// What all powers share: reactions, upkeep, Chains, orders and the builder.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { newDuel } from '../../support/forceDuel'

const damage = (total) => ({ 'power:damage': total })

describe('reactions', () => {
  test.each([
    ['W15', 22, 21, [20, 0]],
    ['W15', 22, 22, [0, 0]],
    ['W15', 22, 26, [0, 0]],
    ['W15', 22, 27, [0, 20]],
    ['O14', 24, 23, [20, 0]],
    ['O14', 24, 24, [0, 0]],
    ['O14', 24, 29, [0, 20]],
  ])('%s against a power at %i, Rebuke at %i', (_, check, rebuke, lost) => {
    const { ana, vex, know, use, harm, play } = newDuel()
    const answers = { 'O14:react': `card:${know(ana, 'Rebuke')}`, [`B8:${ana}`]: rebuke, ...damage(20) }
    use(vex, 'Force Lightning', check, { targetId: ana }, answers)
    expect([harm(ana)[0], harm(vex)[0]]).toEqual(lost)
    expect(play('powers.get', { actorId: ana })).toMatchObject({ suite: [{ spent: 1 }], reactionPenalty: -5 })
  })

  test.each([
    ['no', [20, 20]],
    ['yes', [0, 20]],
  ])('O14 rebuked back again, it hits both (a Force Point to escape: %s)', (escapes, lost) => {
    const { ana, vex, know, play, harm } = newDuel()
    const [rebuke] = [ana, vex].map((id) => know(id, 'Rebuke'))
    const rolls = { [`B8:${vex}#2`]: 30, [`B8:${vex}`]: 22, [`B8:${ana}`]: 30, ...damage(20) }
    const answers = { ...rolls, 'O14:react': `card:${rebuke}`, [`W15:point:${ana}`]: escapes }
    play('powers.use', { actorId: vex, catalogId: know(vex, 'Force Lightning'), targetId: ana }, answers)
    expect([harm(ana)[0], harm(vex)[0]]).toEqual(lost)
  })

  test.each([
    [22, 21, 20],
    [22, 22, 10],
    [19, 19, 0],
  ])('O13 Force Lightning at %i, deflected at %i, deals %i of 20', (check, deflect, lost) => {
    const { ana, vex, edit, use, harm } = newDuel()
    edit(ana, { talents: ['Deflect'] })
    use(vex, 'Force Lightning', check, { targetId: ana }, { 'O14:react': 'Deflect', 'B9:roll': deflect, ...damage(20) })
    expect(harm(ana)[0]).toBe(lost)
  })

  const shoot = ({ play, vex, ana }, answers, more = {}) =>
    play(
      'attacks.make',
      { attackerId: vex, weapon: 'Blaster pistol', targetIds: [ana], ...more },
      { attack: 22, damage: 18, ...answers },
    )

  test.each([
    [21, 18],
    [22, 9],
  ])('O13 autofire at 22 for 18, deflected at %i, deals %i', (deflect, lost) => {
    const duel = newDuel()
    duel.edit(duel.ana, { talents: ['Deflect'] })
    duel.edit(duel.vex, { attacks: [{ name: 'Blaster rifle', bonus: 10, damage: '3d8' }] })
    shoot(duel, { 'B9:react': 'Deflect', 'B9:roll': deflect }, { weapon: 'Blaster rifle', options: ['autofire'] })
    expect(duel.harm(duel.ana)[0]).toBe(lost)
  })

  test('O13 W14 the flat-footed can neither Deflect nor Negate Energy', () => {
    const duel = newDuel()
    const { ana, vex, edit, know, play, use, harm } = duel
    edit(ana, { talents: ['Deflect'] })
    const negate = `card:${know(ana, 'Negate Energy')}`
    play('traits.put', { actorId: ana, key: 'flatFooted' })
    shoot(duel, { 'B9:react': 'Deflect', 'B9:roll': 40 })
    use(vex, 'Force Lightning', 25, { targetId: ana }, { 'W14:react': negate, [`B8:${ana}`]: 40, ...damage(10) })
    expect(harm(ana)[0]).toBe(28)
  })

  test('O13 a Force Point lets a guard Deflect for an ally', () => {
    const duel = newDuel()
    const { ana, ben, edit, play, harm, forcePoints } = duel
    edit(ben, { talents: ['Deflect'] })
    play('reactions.guard', { actorId: ben, allyId: ana })
    shoot(duel, { 'B9:react': `guard:${ben}`, 'B9:roll': 22 })
    expect([harm(ana)[0], forcePoints(ana) - forcePoints(ben)]).toEqual([0, 1])
  })

  test('O13 G18 Soresu rolls a failed Deflect again', () => {
    const duel = newDuel()
    duel.edit(duel.ana, { talents: ['Deflect', 'Soresu'] })
    shoot(duel, { 'B9:react': 'Deflect', 'B9:roll': 21, G18: 22 })
    expect(duel.harm(duel.ana)[0]).toBe(0)
  })

  test.each([
    [17, 18],
    [18, 0],
  ])('W14 Negate Energy at %i against a blaster’s 18 leaves %i', (check, lost) => {
    const duel = newDuel()
    shoot(duel, { 'B9:react': `card:${duel.know(duel.ana, 'Negate Energy')}`, B8: check })
    expect(duel.harm(duel.ana)[0]).toBe(lost)
  })

  test('W14 Negate Energy cancels Force Lightning, and heals as much for a Force Point', () => {
    const { ana, vex, know, use, harm, play } = newDuel()
    play('harm.hit', { targetIds: [ana], amount: 22 })
    const answers = { 'W14:react': `card:${know(ana, 'Negate Energy')}`, [`B8:${ana}`]: 20, 'W14:point': 'yes' }
    use(vex, 'Force Lightning', 25, { targetId: ana }, { ...answers, ...damage(20) })
    expect(harm(ana)).toEqual([2, 0])
  })
})

describe('any power', () => {
  test('W1 a lower tier can be chosen, and a dark power’s check takes no Force Point', () => {
    const { ana, use, send, know } = newDuel()
    expect(use(ana, 'Surge', 30, { upTo: 15 }).tier.dc).toBe(15)
    const answers = { [`B8:${ana}`]: { faces: [10], offers: ['forcePoint'] }, [`B7:B8:${ana}`]: 3 }
    const asked = (name) => send('powers.use', { actorId: ana, catalogId: know(ana, name) }, { answers }).question?.rule
    expect([asked('Dark Rage'), asked('Valor')]).toEqual(['W1', undefined])
  })

  test('W1 concealment hinders telekinesis alone', () => {
    const { ana, vex, use, harm } = newDuel()
    use(ana, 'Cloak', 15)
    use(vex, 'Slow', 22, { targetId: ana })
    use(vex, 'Force Stun', 18, { targetId: ana })
    expect([harm(ana)[1], use(ana, 'Levitate', [10]).total]).toEqual([1, 19])
  })

  test('W2 a kept power rolls again for its action, and lapses if it is not kept', () => {
    const { ana, vex, use, fight, next, kept, play, harm } = newDuel()
    fight(vex, ana)
    use(vex, 'Force Grip', 20, { targetId: ana }, damage(10))
    const rounds = (amount) => Array.from({ length: 2 * amount }, () => next())
    rounds(1)
    play('powers.keep', { effectId: kept(vex)[0].id }, { B8: 25, ...damage(20) })
    expect([harm(ana)[0], play('powers.get', { actorId: vex }).suite[0].spent]).toEqual([30, 1])
    rounds(2)
    expect(kept(vex)).toEqual([])
  })

  test.each([
    [24, []],
    [25, ['Total concealment']],
  ])('W2 after 10 damage, a check of %i leaves %o', (check, left) => {
    const { ana, use, play, labels } = newDuel()
    use(ana, 'Cloak', 15)
    play('harm.hit', { targetIds: [ana], amount: 10 }, { W2: check })
    expect(labels(ana)).toEqual(left)
  })

  test.each(['nobody', 'vex', 'blank', 'jedi'])('a script that uses any power on %s is not stopped', (whom) => {
    const { play, send, add, know, vex } = newDuel()
    const blank = play('characters.create', { name: 'Blank', party: false }).id
    const jedi = add('Jedi', { talents: ['Deflect'], maxHp: 100_000, threshold: 1000 })
    for (const name of ['Rebuke', 'Negate Energy']) know(jedi, name)
    for (const { name } of play('catalog.list', { kind: 'power' })) {
      const targetId = { vex, blank, jedi }[whom]
      const reply = send('powers.use', { actorId: vex, catalogId: know(vex, name), targetId }, { unattended: true })
      expect(reply, name).toMatchObject({ status: 'done' })
      play('history.undo', {})
    }
  })

  test('one undo takes back any power, with any option and check', () => {
    const { play, rows, know, ana, ben, vex } = newDuel()
    play('bonds.create', { firstId: ana, secondId: ben, chain: true })
    const powers = play('catalog.list', { kind: 'power' }).filter(({ works }) => works.rule)
    for (const { name } of powers) know(vex, name)
    const before = rows()
    const uses = fc.tuple(fc.constantFrom(...powers), fc.integer({ min: 5, max: 45 }), fc.boolean())
    const undone = fc.property(uses, ([{ id, works }, check, pays]) => {
      play(
        'powers.use',
        { actorId: vex, catalogId: id, targetId: ana, forcePoint: pays && Boolean(works.forcePoint) },
        { B8: check },
      )
      play('history.undo', {})
      expect(rows()).toEqual(before)
    })
    fc.assert(undone, { seed: 1, numRuns: 60 })
  })

  test('P2 an emulated power resolves, and spends the emulation', () => {
    const { play, ana, vex, edit, harm } = newDuel()
    edit(ana, { spheres: [{ name: 'Mind', talents: [] }] })
    play('forceUse.emulate', { actorId: ana, kind: 'talent', name: 'Force Stun', sphere: 'Mind' }, { 'P2:check': 20 })
    const emulations = () => play('powers.get', { actorId: ana }).emulations
    const [{ id, power }] = emulations()
    play('powers.use', { actorId: ana, catalogId: power.id, emulationId: id, targetId: vex }, { B8: 23 })
    expect([harm(vex), emulations()]).toEqual([[0, 2], []])
  })

  test('an order names the user, the power and its targets', () => {
    const { play, send, know, ana, ben, vex, harm } = newDuel()
    for (const name of ['Force Lightning', 'Force Slam']) know(vex, name)
    play('orders.run', { text: 'vex force lightning ana' }, { B8: 20, ...damage(10) })
    play('orders.run', { text: 'Vex slam on ana, ben' }, { B8: 20, ...damage(4) })
    expect([harm(ana), harm(ben)]).toEqual([
      [14, 1],
      [4, 0],
    ])
    expect(send('orders.run', { text: 'vex force lightning' }).message).toBe('Name the target of Force Lightning.')
    expect(send('orders.run', { text: 'vex force lightning zed' }).message).toBe('Nobody in play is named “zed”.')
  })
})

describe('along a Chain', () => {
  function chained() {
    const duel = newDuel()
    const bondId = duel.play('bonds.create', { firstId: duel.ana, secondId: duel.ben, chain: true }).id
    duel.play('chains.perceive', { bondId, means: 'comms' })
    return { ...duel, bondId }
  }

  test.each([
    [false, 28, 1],
    [false, 24, 0],
    [true, 24, 1],
  ])(
    'C9 G14 Force Lightning (its own step felt: %s) for %i moves the partner by %i',
    (powerStepsAreFelt, amount, steps) => {
      const { play, ana, ben, vex, use, harm } = chained()
      play('campaign.configure', { powerStepsAreFelt })
      use(vex, 'Force Lightning', 20, { targetId: ana }, damage(amount))
      expect(harm(ben)).toEqual([0, steps])
    },
  )

  test.each([
    [23, 2],
    [24, 1],
  ])('C10 Force Stun at 23 moves a partner with Fortitude %i by %i', (fortitude, steps) => {
    const { ana, ben, vex, edit, use, harm } = chained()
    edit(ben, { fortitude })
    use(vex, 'Force Stun', 23, { targetId: ana })
    expect([harm(ana)[1], harm(ben)[1]]).toEqual([2, steps])
  })

  test('C5 a borrowed power resolves', () => {
    const { play, ana, ben, vex, know, bondId, harm } = chained()
    const cards = { catalogId: know(ben, 'Force Stun'), payWithId: know(ana, 'Surge') }
    play('chains.usePower', { bondId, actorId: ana, targetId: vex, ...cards }, { B8: 18 })
    expect(harm(vex)).toEqual([0, 1])
  })

  test('C6 a shared Surge reaches the partner whole, as their turn starts', () => {
    const { play, ana, ben, know, bondId, skill, fight, next } = chained()
    fight(ana, ben)
    play(
      'chains.usePower',
      { bondId, actorId: ana, catalogId: know(ana, 'Surge'), share: true, forcePoint: true },
      { B8: 20 },
    )
    expect([skill(ana, 'Jump'), skill(ben, 'Jump')]).toEqual([50, 10])
    next()
    expect(skill(ben, 'Jump')).toBe(50)
  })
})

describe('the builder', () => {
  test('F8 every stock power says what it does, and is made of parts that the builder accepts', () => {
    const { play } = newDuel()
    const stock = play('catalog.list', { kind: 'power' })
    for (const { id, name, text, tiers, works } of stock) {
      expect(text, name).toBeTruthy()
      play('catalog.edit', {
        id,
        tiers,
        works: Object.fromEntries(Object.entries(works).filter(([key]) => key !== 'rule')),
      })
    }
    expect(play('catalog.list', { kind: 'power' })).toEqual(stock)
  })

  test('F8 a rewritten power resolves as rewritten, Unleashed too, and its page follows', () => {
    const { play, know, ana, vex, use, harm, labels } = newDuel()
    const unleashed = [
      { kind: 'without', what: 'steps' },
      { kind: 'condition', condition: 'blinded', time: 'removed' },
    ]
    play('catalog.edit', { id: know(vex, 'Force Stun'), works: { defense: 'will', unleashed } })
    for (const check of [19, 20]) use(vex, 'Force Stun', check, { targetId: ana, unleashed: true })
    expect([harm(ana), labels(ana)]).toEqual([[0, 0], ['Blinded']])
    expect(play('rules.get', { id: 'W10' }).tables[0].rows).toContainEqual([
      'Unleashed',
      'without the steps above; blinded',
    ])
  })

  test('F8 a maneuver is built from the same parts, and can fall on the pilot’s ship', () => {
    const { play, ana } = newDuel()
    const shipId = play('ships.create', { name: 'Kite', reflex: 14 }).id
    play('crew.post', { shipId, station: 'pilot', actorId: ana })
    const works = { targets: 'ship', parts: [{ kind: 'modifier', to: 'reflex', when: 'always' }] }
    play('catalog.create', {
      kind: 'maneuver',
      name: 'Jink',
      duration: 'until next turn',
      tiers: [{ dc: 15, bonus: 3 }],
      works,
    })
    const { catalogId } = play('powers.setCopies', { actorId: ana, kind: 'maneuver', name: 'Jink', copies: 1 })
    play('powers.use', { actorId: ana, catalogId }, { B8: 15 })
    expect(play('ships.get', { id: shipId }).current.reflex.total).toBe(17)
  })

  test('F8 tiers that are sent without parts keep theirs', () => {
    const { play, know, ana } = newDuel()
    const id = know(ana, 'Force Grip')
    play('catalog.edit', { id, tiers: [{ dc: 12 }, { dc: 20 }, { dc: 25 }] })
    expect(play('powers.get', { actorId: ana }).suite[0].tiers.map(({ parts }) => parts[0].dice)).toEqual([
      '2d6',
      '4d6',
      '6d6',
    ])
  })

  test.each([
    ['works.parts.0.dice', { kind: 'damage', dice: 'lots', type: 'normal' }],
    ['works.parts.0.kind', { kind: 'script' }],
    ['condition', { kind: 'condition', condition: 'sleepy', time: 'power' }],
    ['lasts', { kind: 'duration', lasts: 'a while' }],
    ['dice', { kind: 'modifier', to: 'will', when: 'always', dice: '1d6' }],
  ])('F8 a part with a bad %s is refused', (field, part) => {
    const { send, know, ana } = newDuel()
    expect(send('catalog.edit', { id: know(ana, 'Slow'), works: { parts: [part] } })).toMatchObject({ field })
  })
})
