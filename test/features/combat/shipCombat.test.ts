import { describe, expect, test } from 'vitest'
import { newFight } from '../../support/fight'
import { CRUISER, FIGHTER } from '../../support/fightCast'

/** Ana flies a fighter, and goes first, against a cruiser. */
function newBattle() {
  const game = newFight()
  const { play, ana, home, start } = game
  const fighter = play('ships.create', { name: 'Dart', systemId: home, ...FIGHTER }).id
  const cruiser = play('ships.create', { name: 'Anvil', ...CRUISER }).id
  play('crew.post', { shipId: fighter, station: 'pilot', actorId: ana })
  const state = (shipId) => play('shipSystems.get', { shipId })
  return {
    ...game,
    fighter,
    cruiser,
    state,
    id: start(fighter, cruiser),
    hull: (id) => play('ships.get', { id }),
    system: (shipId, key) => state(shipId).systems.find((each) => each.key === key),
    getUnder: () => play('skimming.getUnder', { shipId: fighter, targetId: cruiser, takeTen: true }),
    /** 180 on the dice, less DR 20. */
    torpedo: (system, more = {}, answers = {}) =>
      game.attack(fighter, 'Torpedoes', cruiser, { attack: 60, damage: 180, ...answers }, { system, ...more }),
    working: (attackerId, weapon, targetId, more = {}) =>
      game.send('attacks.make', { attackerId, weapon, targetIds: [targetId], ...more }, { preview: true }),
  }
}

describe('gunnery and stations', () => {
  test('B10 S1 a gunner adds base attack and the ship’s Int; capital guns are −20 against fighters; a battery adds dice', () => {
    const { play, ana, ship, fighter, cruiser, working, attack, vessel } = newBattle()
    play('characters.edit', { id: ana, skills: [{ name: 'Pilot', trained: true }] })
    const bonus = (...args) => working(...args).value.modifier.total
    expect([bonus(fighter, 'Torpedoes', cruiser), bonus(fighter, 'Torpedoes', cruiser, { byPilot: true })]).toEqual([
      2, 10,
    ])
    expect([bonus(cruiser, 'Turbolasers', fighter), bonus(cruiser, 'Flak', fighter)]).toEqual([-5, 12])
    play('ships.edit', { id: ship, reflex: 14 })
    attack(cruiser, 'Turbolasers', ship, { attack: 21, damage: [1, 1, 1, 1, 1, 1, 1] })
    expect(vessel().hp).toBe(100 - (35 - 15 - 10))
  })

  test('B9 Vehicular Combat negates one attack a round', () => {
    const { play, ana, fighter, cruiser, attack, hull } = newBattle()
    play('characters.edit', { id: ana, feats: ['Vehicular Combat'] })
    const hp = () =>
      attack(cruiser, 'Flak', fighter, { attack: 20, 'B9:react': 'Vehicular Combat', 'B9:roll': 20, damage: 30 }) &&
      hull(fighter).hp
    expect([hp(), hp()]).toEqual([120, 115])
  })

  test('B8 B9 B10 the ship’s size counts against Vehicular Combat and against maneuvers', () => {
    const { play, send, ana } = newBattle()
    play('characters.edit', { id: ana, feats: ['Vehicular Combat'] })
    const { catalogId } = play('powers.setCopies', { actorId: ana, kind: 'maneuver', name: 'Loop', copies: 1 })
    const asked = [
      send('reactions.defend', { actorId: ana, reaction: 'Vehicular Combat', attackRoll: 20 }),
      send('powers.use', { actorId: ana, catalogId }),
    ]
    expect(asked.map(({ question }) => question.modifier.total)).toEqual([10 - 5, 10 - 5])
  })

  test('B5 a ship’s engineer rolls to recover it, and it takes their whole turn', () => {
    const { play, send, ben, fighter: id, hull } = newBattle()
    play('crew.post', { shipId: id, station: 'engineer', actorId: ben })
    play('harm.setStep', { id, step: 2 })
    expect(send('harm.recover', { id }).question.title).toMatch(/^Ben: Mechanics/)
    play('harm.recover', { id }, { B5: 20 })
    expect([hull(id).step, send('harm.recover', { id }).question.rule]).toEqual([1, 'B6'])
  })

  test('S2 S4 attenuated sensors give half their bonus', () => {
    const { play, fighter: shipId, hull } = newBattle()
    play('stations.setPower', { shipId, system: 'sensors', power: 'attenuated', dc: 10 }, { S4: 10 })
    play('stations.sensors', { shipId }, { S2: 20 })
    expect(hull(shipId).current.reflex.total).toBe(18 + 1)
  })

  test('S2 sensors’ bonuses do not stack, enter the next roll, and end at the operator’s next turn', () => {
    const { play, id, fighter, cruiser, next, hull, working, attack } = newBattle()
    for (const [weapon, total] of [
      [undefined, 19],
      [undefined, 20],
      [undefined, 25],
      ['Torpedoes', 20],
    ])
      play('stations.sensors', { shipId: fighter, weapon }, { S2: total })
    const bonus = () => working(fighter, 'Torpedoes', cruiser).value.modifier.total
    expect([hull(fighter).current.reflex.total, bonus()]).toEqual([20, 4])
    attack(fighter, 'Torpedoes', cruiser, { attack: 1 })
    expect(bonus()).toBe(2)
    next(id, 2)
    expect(hull(fighter).current.reflex.total).toBe(18)
  })

  test('S3 angled shields double against one attacker and halve against the rest, and a check restores them', () => {
    const { play, hit, fighter, cruiser, hull } = newBattle()
    play('stations.angle', { shipId: fighter, towardId: cruiser })
    hit(fighter, 40, {}, { attackerId: cruiser })
    expect([hull(fighter).hp, hull(fighter).sr]).toEqual([120, 5])
    hit(fighter, 20)
    expect([hull(fighter).hp, hull(fighter).sr]).toEqual([115, 2])
    expect([19, 24, 40].map((total) => play('stations.restoreShields', { shipId: fighter }, { S3: total }).sr)).toEqual(
      [2, 5, 7],
    )
  })

  test('S4 power moves from an attenuated system to a boost, which ends when the donor is restored', () => {
    const { play, fighter: shipId, state } = newBattle()
    const engines = (power) => play('stations.setPower', { shipId, system: 'engines', power, dc: 10 }, { S4: 10 })
    engines('attenuated')
    play('stations.divert', { shipId, from: 'engines', to: 'shields', applies: 'sr', value: 10, dc: 10 }, { S4: 10 })
    expect(state(shipId)).toMatchObject({ speed: 2, sr: 25 })
    engines('normal')
    expect(state(shipId)).toMatchObject({ speed: 4, sr: 15 })
  })

  test('S5 U8 a jury-rig lifts a system a step, and fails when it is hit again or the fight ends', () => {
    const { play, send, story, id, cruiser: shipId, getUnder, torpedo, system } = newBattle()
    getUnder()
    torpedo('sensors')
    torpedo('sensors')
    const rig = (dc) =>
      play('stations.juryRig', { shipId, system: 'sensors', dc }, { S5: 15 }) && system(shipId, 'sensors').level
    expect(rig(15)).toBe('attenuated')
    torpedo('sensors')
    expect(system(shipId, 'sensors').level).toBe('disabled')
    expect(rig()).toBe('normal')
    expect(send('stations.juryRig', { shipId, system: 'sensors' }).status).toBe('refused')
    play('encounters.end', { id })
    expect(story().filter((line) => line === 'The jury-rig on Anvil’s sensors fails.')).toHaveLength(2)
  })

  test('A6 S5 a rushed jump on a rigged drive counts down in rounds, and takes the ship out of the fight', () => {
    const { play, id, ana, away, fighter, next, names, view, hull } = newBattle()
    play('ships.setDrive', { id: fighter, drive: 'damaged' })
    play('stations.juryRig', { shipId: fighter, system: 'hyperdrive', dc: 15 }, { S5: 15 })
    const trip = play(
      'trips.jump',
      { shipId: fighter, toId: away, astrogatorId: ana, rounds: 2 },
      { A5: [1], 'A7:check': 51 },
    )
    expect([trip.fate.dc.total, view(id).order[0].jumpsInRounds]).toEqual([30 + 5 + 16, 2])
    next(id, 3)
    expect(names(id)).toEqual(['Dart', 'Anvil'])
    next(id)
    expect([names(id), hull(fighter).drive, hull(fighter).whereabouts.trip.status]).toEqual([
      ['Anvil'],
      'rigged',
      'flying',
    ])
  })
})

describe('capital ships', () => {
  test('U1 V3 getting under is DC 20 against tuned shields and 10 otherwise, and needs a frigate', () => {
    const { play, send, fighter, cruiser } = newBattle()
    const asked = (more = {}) => send('skimming.getUnder', { shipId: fighter, targetId: cruiser, ...more })
    expect(asked().question.detail).toBe('DC 10')
    play('ships.edit', { id: cruiser, shieldsTuned: true })
    expect([asked().question.detail, asked({ takeTen: true }).field]).toEqual(['DC 20', 'takeTen'])
    play('ships.edit', { id: cruiser, size: 'Corvette', sr: 100 })
    expect(asked().question.rule).toBe('V3')
  })

  test('U2 B10 underneath, SR and tactical fire do nothing, the hull is its armor, and one point-defense battery answers', () => {
    const { play, fighter, cruiser, getUnder, torpedo, working, attack, hull } = newBattle()
    play('skimming.tacticalFire', { shipId: cruiser, targetIds: [fighter], applies: 'reflex', value: -2 })
    expect(hull(fighter).current.reflex.total).toBe(16)
    getUnder()
    expect(hull(fighter).current.reflex.total).toBe(18)
    expect(torpedo().defenses[0].working.total).toBe(16)
    expect([hull(cruiser).hp, hull(cruiser).sr]).toEqual([1940, 150])
    const objections = (weapon) =>
      working(cruiser, weapon, fighter, { cost: 'free' })
        .assumed.map(({ title }) => title)
        .join()
    expect(objections('Turbolasers')).toMatch(/gave up its attacks.*main guns cannot bear/)
    expect(objections('Flak')).not.toMatch(/Only one/)
    attack(cruiser, 'Flak', fighter, { attack: 1 })
    expect(objections('Flak')).toMatch(/Only one point-defense battery/)
  })

  test('U3 a trench run is checked each turn, and one gun answers with its crew’s attack and Int alone', () => {
    const { play, id, fighter, cruiser, getUnder, working, next } = newBattle()
    getUnder()
    play('skimming.trench', { shipId: fighter, maneuvering: true, extraDc: 2 }, { U3: 17 })
    expect(working(cruiser, 'Flak', fighter).value.modifier.total).toBe(4)
    expect(
      [17, 16].map((total) => next(id, 2, { U3: total, K3: 4 }) && play('skimming.get', { shipId: fighter }).trenchDc),
    ).toEqual([17, null])
  })

  test('U4 U9 a system takes the damage and the hull half, unless spared; generators lose SR, and then need a dock', () => {
    const { play, send, id, cruiser, getUnder, torpedo, hull, system, state } = newBattle()
    getUnder()
    play('shipSystems.edit', { shipId: cruiser, system: 'shields', size: 'Huge' })
    expect([false, true].map((sparingHull) => torpedo('shields', { sparingHull }).defenses[0].working.total)).toEqual([
      34, 39,
    ])
    expect([system(cruiser, 'shields').hpLost, hull(cruiser).hp, hull(cruiser).sr]).toEqual([320, 2020, 130])
    for (let shot = 0; shot < 4; shot++) torpedo('shields')
    expect(state(cruiser).sr).toBe(0)
    play('encounters.end', { id })
    expect(send('shipSystems.repair', { shipId: cruiser, system: 'shields', dc: 1 }).question.rule).toBe('U9')
    play('shipSystems.dock', { shipId: cruiser, takes: '3d' })
    expect([state(cruiser).sr, hull(cruiser).hp]).toEqual([150, 2100])
  })

  test.each([
    ['ion', 80, 40],
    ['stun', 0, 0],
  ])('U4 B4 %s damage does to a system what it does to a hull', (type, toSystem, toHull) => {
    const { play, fighter, cruiser, getUnder, torpedo, hull, system } = newBattle()
    play('ships.edit', { id: fighter, attacks: [{ ...FIGHTER.attacks[0], type }] })
    getUnder()
    torpedo('engines')
    expect([system(cruiser, 'engines').hpLost, 2100 - hull(cruiser).hp]).toEqual([toSystem, toHull])
  })

  test('U7 a pilot under the shields can hold the reactor, and is lost with it unless they get clear', () => {
    const { id, ana, fighter, cruiser, getUnder, torpedo, next, hull, state, sheet } = newBattle()
    getUnder()
    torpedo('reactor', {}, { 'U7:rounds': [1] })
    expect(state(cruiser).holders.map(({ name }) => name)).toEqual(['Ana'])
    next(id, 4, { 'U7:aboard': 'no' })
    expect([hull(fighter).slain, sheet(ana).slain]).toEqual([true, true])
  })

  test('U5 heroes on the bridge take half, its other crew die, and the ship is out of control', () => {
    const { play, foe, cruiser, getUnder, torpedo, sheet, hull } = newBattle()
    const ensign = play('characters.create', { name: 'Ensign', party: false, heroic: false }).id
    play('characters.edit', { id: foe, maxHp: 100 })
    for (const [station, actorId] of [
      ['pilot', ensign],
      ['sensors', foe],
    ])
      play('crew.post', { shipId: cruiser, station, actorId })
    getUnder()
    torpedo('bridge', {}, { 'U5:rounds': [1] })
    expect([sheet(foe).hp, sheet(ensign).slain]).toEqual([20, true])
    expect(hull(cruiser).effects.map(({ applies }) => applies)).toContain('uncontrolled')
  })

  test('U5 a ship without a bridge runs on for as many turns as were rolled, and its chip says so', () => {
    const { id, play, cruiser, getUnder, torpedo, hull, story } = newBattle()
    play('ships.edit', { id: cruiser, speed: 3 })
    getUnder()
    torpedo('bridge', {}, { 'U5:rounds': [4] })
    expect(story()).toContainEqual(expect.stringContaining('out of control for 3 rounds'))
    expect(hull(cruiser).effects.find(({ rule }) => rule === 'U5').remaining).toBe('3 turns')
    for (let turn = 0; turn < 12; turn++) play('encounters.next', { id })
    expect(story().filter((line) => line.includes('runs straight on'))).toHaveLength(3)
  })

  test('U6 U8 U10 lost engines stop the ship and then allow 1; lost sensors blind it; a lost weapon is disabled', () => {
    const { id, ship, play, cruiser, getUnder, torpedo, state, next, working } = newBattle()
    play('ships.edit', { id: ship, reflex: 14 })
    getUnder()
    for (const [system, shots] of [
      ['engines', 7],
      ['sensors', 2],
      ['weapon:Turbolasers', 1],
    ])
      for (let shot = 0; shot < shots; shot++) torpedo(system, { sparingHull: true }, { U10: 50 })
    const now = () => [state(cruiser).speed, working(cruiser, 'Flak', ship).value.modifier.total]
    expect([1, 1].map(() => next(id) && now())).toEqual([
      [0, 12 - 3 - 5],
      [1, 12 - 3],
    ])
    expect(working(cruiser, 'Turbolasers', ship).assumed[0].title).toBe('The Turbolasers is disabled.')
  })

  test('U10 a renamed weapon keeps its gunner and its damage', () => {
    const { play, foe, cruiser, getUnder, torpedo, system, hull } = newBattle()
    play('crew.post', { shipId: cruiser, station: 'weapon:Flak', actorId: foe })
    getUnder()
    torpedo('weapon:Flak', {}, { U10: 500 })
    play('ships.edit', {
      id: cruiser,
      attacks: hull(cruiser).attacks.map((each) => ({ ...each, name: `Old ${each.name}` })),
    })
    expect([
      system(cruiser, 'weapon:Old Flak').hpLost,
      play('stations.get', { shipId: cruiser }).stations.at(-1).operator.id,
    ]).toEqual([160, foe])
  })

  test('U7 a ruined reactor disables the ship and explodes on time, a round later for each Force Point', () => {
    const { play, id, ana, cruiser, getUnder, torpedo, next, hull, state } = newBattle()
    getUnder()
    torpedo('reactor', {}, { 'U7:rounds': [1] })
    expect([hull(cruiser).step, hull(cruiser).persistent, state(cruiser).countdown]).toEqual([5, 5, '2 rounds'])
    play('shipSystems.holdReactor', { shipId: cruiser, actorId: ana })
    expect([5, 1].map((turns) => next(id, turns) && hull(cruiser).slain)).toEqual([false, true])
  })
})
