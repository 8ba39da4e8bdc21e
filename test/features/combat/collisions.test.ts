import { describe, expect, test } from 'vitest'
import { newCampaign } from '../../support/campaign'

const DICE = { 'K3:damage': [5, 5, 6, 6] }
const HITS = { 'K4:ram': 15, 'K4:evade': 15, ...DICE }
const FAILS = { 'K2:avoid': 14, ...DICE }

/** The rammer and the frigate of the worked example. */
function newSky(fighter = {}) {
  const game = newCampaign()
  const { play } = game
  const ship = (more) =>
    play('ships.create', { skills: ['Pilot', 'Initiative'].map((name) => ({ name, printed: 5 })), ...more }).id
  const dart = ship({
    name: 'Dart',
    size: 'Gargantuan',
    abilities: { str: 42 },
    sr: 15,
    speed: 4,
    maxHp: 300,
    threshold: 50,
    ...fighter,
  })
  const wall = ship({ name: 'Wall', size: 'Frigate', sr: 100, dr: 20, speed: 2, maxHp: 1000, threshold: 200 })
  const get = (id) => play('ships.get', { id })
  return {
    ...game,
    dart,
    wall,
    get,
    state: (id) => [get(id).maxHp - get(id).hp, get(id).sr],
    sheet: (id) => play('characters.get', { id }),
    person(name, shipId, more = {}) {
      const skills = [{ name: 'Pilot', printed: 10 }]
      const { id } = play('characters.create', { name, maxHp: 60, threshold: 30, skills, ...more })
      play('ships.board', { shipId, ids: [id] })
      return id
    },
    ram: (more = {}, answers = {}) =>
      play(
        'collisions.ram',
        { shipId: dart, targetId: wall, strike: 'full', moved: 10, ...more },
        { ...HITS, ...answers },
      ),
    /** Wall has the turn, and Dart is next. */
    fight() {
      const { id } = play('encounters.create', { name: 'Fight' })
      play('encounters.add', { id, actorIds: [wall, dart] })
      for (const [index, row] of play('encounters.get', { id }).order.entries())
        play('combatants.edit', { id: row.id, initiative: 20 - index })
      play('encounters.start', { id })
      return (answers = {}) => play('encounters.next', { id }, answers)
    },
  }
}

describe('ramming', () => {
  test('K3 K4 K5 K6 K7 the worked example', () => {
    const { play, dart, wall, ram, state, person, sheet } = newSky()
    const [loose, belted, far] = ['Loose', 'Belted', 'Far'].map((name) => person(name, wall))
    const { strikes, shieldsLost } = play('collisions.forecast', { shipId: dart, targetId: wall, moved: 10 })
    expect(shieldsLost).toBe(15)
    expect(strikes.map(({ ship, target }) => [ship.amount, target.amount, target.hpLost])).toEqual([
      [66, 133, 28],
      [133, 266, 161],
      [null, 300, 195],
    ])
    ram({
      seats: [
        { id: loose, near: true },
        { id: belted, near: true, secured: true },
      ],
    })
    expect([state(dart), state(wall)]).toEqual([
      [133, 0],
      [161, 80],
    ])
    expect([loose, belted, far].map((id) => 60 - sheet(id).hp)).toEqual([19, 9, 0])
    expect([loose, far].map((id) => sheet(id).effects.map(({ label }) => label))).toEqual([[], ['Prone']])
  })

  test('K4 the target evades only by exceeding, and not at all when out of control', () => {
    const { play, wall, ram, state } = newSky()
    expect([ram({}, { 'K4:evade': 16 }).hit, state(wall)]).toEqual([false, [0, 100]])
    play('collisions.loseControl', { shipId: wall })
    expect(ram({}, { 'K4:evade': 16 }).hit).toBe(true)
  })

  test('K5 escaping a destroyed rammer costs a Force or Destiny Point, and the rest die', () => {
    const { dart, ram, get, person, sheet } = newSky()
    const [a, b, c] = ['A', 'B', 'C'].map((name) => person(name, dart))
    const mook = person('Mook', dart, { heroic: false, party: false })
    ram({ strike: 'kamikaze' }, { [`K5:escape:${b}`]: 'destiny', [`K5:escape:${c}`]: 'stay' })
    expect([get(dart), ...[a, b, c, mook].map(sheet)].map(({ slain }) => slain)).toEqual([
      true,
      false,
      false,
      true,
      true,
    ])
    expect([a, b].map(sheet).map(({ points, aboardId }) => [points.force.left, points.destiny, aboardId])).toEqual([
      [0, 1, null],
      [1, 0, null],
    ])
  })

  test('K5 those who escape a rammer join the fight, and its docked craft is lost with whoever stays in it', () => {
    const { play, dart, ram, get, person, sheet, fight } = newSky()
    const pod = play('ships.create', { name: 'Pod', size: 'Large' }).id
    play('ships.board', { shipId: dart, ids: [pod] })
    person('Pilot', dart)
    person('Quick', pod)
    const stays = person('Slow', pod)
    fight()
    ram({ strike: 'kamikaze' }, { [`K5:escape:${stays}`]: 'stay' })
    const { order } = play('encounters.get', { id: play('encounters.list', {})[0].id })
    expect(order.map(({ actor }) => actor.name).sort()).toEqual(['Dart', 'Pilot', 'Quick', 'Wall'])
    expect([get(pod).slain, sheet(stays).slain]).toEqual([true, true])
  })

  test('K7 people in a docked craft are occupants too', () => {
    const { play, wall, ram, person, sheet } = newSky()
    const pod = play('ships.create', { name: 'Pod', size: 'Large' }).id
    play('ships.board', { shipId: wall, ids: [pod] })
    const id = person('Stowaway', pod)
    ram({ seats: [{ id, near: true }] })
    expect(60 - sheet(id).hp).toBe(19)
  })

  test.each([
    // SR 15 halved is 7, which is all of it; the frigate is left 93 to soak up 266.
    ['the weaker ship’s, angled away, still fall to 0', 'dart', [133, 0], [266 - 93 - 20, 88]],
    // 200 less 15 is 185, which is 92 doubled.
    [
      'the stronger ship’s, angled toward the rammer, lose only the weaker rating',
      'wall',
      [133, 0],
      [266 - 184 - 20, 43],
    ],
  ])('K4 S3 of the shields, %s', (_, angled, rammer, target) => {
    const sky = newSky()
    const { play, dart, wall, ram, state } = sky
    const towardId = angled === 'wall' ? dart : play('ships.create', { name: 'Other' }).id
    play('stations.angle', { shipId: sky[angled], towardId })
    ram()
    expect([state(dart), state(wall)]).toEqual([rammer, target])
  })

  test('K5 a kamikaze against a smaller ship costs half of that ship’s hit points', () => {
    const { play, dart, wall, ram, state, get } = newSky()
    play('ships.edit', { id: wall, size: 'Huge', maxHp: 90, threshold: 20, sr: 0 })
    ram({ strike: 'kamikaze' })
    expect([state(dart), get(wall).slain]).toEqual([[30, 10], true])
  })

  test('K4 a ram is refused against oneself, and with the rules off', () => {
    const { play, send, dart, wall } = newSky()
    expect(send('collisions.ram', { shipId: dart, targetId: dart, strike: 'full' }).field).toBe('targetId')
    play('campaign.configure', { collisions: false })
    expect(send('collisions.ram', { shipId: dart, targetId: wall, strike: 'full' }).message).toMatch(/switched off/)
  })
})

describe('collisions', () => {
  test('K2 K3 either pilot averts it at DC 15; otherwise both take full damage, doubled head-on', () => {
    const { play, dart, wall, state } = newSky()
    const collide = (answers) =>
      play('collisions.collide', { shipId: dart, targetId: wall, heading: 'headOn' }, answers)
    expect(collide({ [`K2:avoid:${wall}`]: 15, ...FAILS }).hit).toBe(false)
    collide(FAILS)
    expect([state(dart), state(wall)]).toEqual([
      [137, 10],
      [32, 95],
    ])
  })

  test('K2 a ship that has had a turn and not moved has +5', () => {
    const { play, dart, wall, fight } = newSky()
    const collide = () => play('collisions.collide', { shipId: dart, targetId: wall }, { ...DICE, 'K2:avoid': [5] }).hit
    expect(collide()).toBe(true)
    fight()
    expect(collide()).toBe(false)
  })

  test('K2 K7 a hazard uses its own size and Strength, and a larger one reaches everyone aboard', () => {
    const { play, dart, state, person, sheet } = newSky()
    const pilot = person('Pilot', dart)
    const guest = person('Guest', dart)
    play('crew.post', { shipId: dart, station: 'pilot', actorId: pilot })
    play(
      'collisions.collide',
      { shipId: dart, hazard: { size: 'Colossal', strength: 30 } },
      { ...FAILS, 'K3:damage': 30 },
    )
    expect([state(dart), 60 - sheet(pilot).hp, 60 - sheet(guest).hp]).toEqual([[65, 10], 10, 20])
  })
})

describe('crashes', () => {
  test('U1 a fighter that fails to get under hits the shields unless the target evades, even with K off', () => {
    const { play, dart, wall, state } = newSky()
    const dive = (answers) =>
      play('skimming.getUnder', { shipId: dart, targetId: wall }, { ...answers, U1: 3, ...DICE })
    play('campaign.configure', { collisions: false })
    dive({ 'U1:evade': 'yes', 'K2:avoid': 15 })
    expect(state(dart)).toEqual([0, 15])
    dive({ 'U1:evade': 'no' })
    expect([state(dart), state(wall)]).toEqual([
      [61, 10],
      [0, 100],
    ])
  })

  test('U3 a failed run down a canyon hits its wall', () => {
    const { play, dart, state, story } = newSky()
    play('skimming.trench', { shipId: dart }, { U3: 3, ...DICE })
    expect(state(dart)).toEqual([61, 10])
    expect(story()).toContain('Dart collides with the canyon wall.')
  })
})

describe('uncontrolled vehicles', () => {
  test('K1 a civilian ship whose pilot is helpless moves once more, then settles with its beacon on', () => {
    const { play, dart, fight, person, story } = newSky({ civilian: true })
    const next = fight()
    const pilot = person('Pilot', dart)
    play('crew.post', { shipId: dart, station: 'pilot', actorId: pilot })
    play('harm.setStep', { id: pilot, step: 5 })
    for (let turn = 0; turn < 3; turn++) next()
    expect(story().filter((line) => line.includes('runs straight on for 4 squares'))).toHaveLength(1)
    expect(play('collisions.control', { shipId: dart }).stopped).toMatch(/beacon/)
    play('collisions.regainControl', { shipId: dart })
    expect(play('collisions.control', { shipId: dart })).toMatchObject({ uncontrolled: null, stopped: null })
  })

  test('K1 a ship whose pilot is killed is out of control until it is taken in hand', () => {
    const { play, dart, fight, person } = newSky()
    const next = fight()
    const pilot = person('Pilot', dart)
    const guest = person('Guest', dart)
    play('crew.post', { shipId: dart, station: 'pilot', actorId: pilot })
    const adrift = () => play('collisions.control', { shipId: dart }).uncontrolled !== null
    expect([guest, pilot].map((id) => (play('harm.slay', { id }), adrift()))).toEqual([false, true])
    play('collisions.regainControl', { shipId: dart })
    next()
    expect(adrift()).toBe(false)
  })

  test('K1 a military ship goes on until it hits something', () => {
    const { play, dart, wall, fight, state, story } = newSky()
    const next = fight()
    play('collisions.loseControl', { shipId: dart })
    for (const answers of [{}, {}, { 'K1:path': String(wall), ...FAILS }, {}, {}]) next(answers)
    expect(story().filter((line) => line.includes('runs straight on'))).toHaveLength(2)
    expect(state(dart)).toEqual([61, 10])
  })
})
