import { describe, expect, test } from 'vitest'
import { fightsHoldTogether } from '../../checks/invariants/fights'
import { newFight } from '../../support/fight'
import { FIGHTER } from '../../support/fightCast'

/** Ana, three troopers as a squad, and Ben, in that order. */
function withSquad(start = {}) {
  const game = newFight()
  const { play, ana, ben, view } = game
  const { id } = play('encounters.create', { name: 'Patrol', actorIds: [ana, ben] })
  play('presets.enlist', { encounterId: id, key: 'trooper', copies: 3, together: true })
  const troopers = view(id).order.slice(2)
  const rolls = {
    [`B6:initiative:${ana}`]: 25,
    [`B6:initiative:${ben}`]: 5,
    [`B6:initiative:${troopers[0].actor.id}`]: 15,
  }
  const begin = (more = start) => play('encounters.start', { id, ...more }, rolls)
  const row = (combatant) => view(id).order.find((each) => each.id === combatant.id)
  return { ...game, id, troopers, begin, row, whose: () => game.turn(id) }
}

describe('squads', () => {
  test('O18: a squad rolls once, stands together and takes one turn', () => {
    const { id, begin, view, next, whose, story, campaign, ben, troopers } = withSquad()
    begin()
    expect(view(id).order.map(({ initiative }) => initiative)).toEqual([25, 15, 15, 15, 5])
    expect(story().filter((line) => line.includes('rolls Initiative'))).toHaveLength(3)
    next(id)
    expect(whose()).toBe(troopers[0].actor.name)
    next(id)
    expect(view(id).order.find((row) => row.id === view(id).turnId).actor.id).toBe(ben)
    fightsHoldTogether(campaign)
  })

  test('O18: its turn outlives its first member, whether dead or taken out', () => {
    const { id, begin, play, next, whose, troopers } = withSquad()
    begin()
    play('harm.slay', { id: troopers[0].actor.id })
    next(id)
    expect(whose()).toBe(troopers[1].actor.name)
    play('combatants.remove', { id: troopers[1].id })
    expect(whose()).toBe(troopers[2].actor.name)
    next(id)
    expect(whose()).toBe('Ben')
  })

  test('O18: it delays and steps in as one, and each member’s actions return', () => {
    const { id, begin, play, next, names, troopers, row, campaign } = withSquad()
    begin()
    next(id)
    play('combatants.markAction', { id: troopers[2].id, action: 'move', spent: true })
    play('encounters.wait', { id, how: 'delaying' })
    expect(troopers.map((one) => row(one).waiting)).toEqual(['delaying', 'delaying', 'delaying'])
    next(id)
    play('combatants.stepIn', { id: troopers[1].id })
    expect(names(id).slice(3)).toEqual(['Ana', 'Ben'])
    fightsHoldTogether(campaign)
    next(id, 3)
    expect(row(troopers[2]).actions.some(({ spent }) => spent)).toBe(false)
  })

  test('O18: one who leaves during its turn acts just after it, once', () => {
    const { id, begin, play, next, whose, troopers } = withSquad()
    begin()
    next(id)
    play('combatants.leaveSquad', { id: troopers[0].id })
    const turns = [whose()]
    for (let turn = 0; turn < 5; turn++) turns.push(next(id) && whose())
    const [first, second] = troopers.map(({ actor }) => actor.name)
    expect(turns).toEqual([second, first, 'Ben', 'Ana', second, first])
  })

  test('O18: copies can be made a squad only before the fight', () => {
    const { id, begin, play, send, troopers, row } = withSquad()
    play('combatants.leaveSquad', { id: troopers[1].id })
    play('combatants.formSquad', { id: troopers[1].id })
    expect(row(troopers[0]).squad.memberIds).toHaveLength(3)
    play('encounters.start', { id })
    expect(send('combatants.formSquad', { id: troopers[1].id }).message).toMatch(/before the fight/)
    expect(begin).toThrow(/already begun/)
  })

  test('N2: a surprised squad misses round 1, and is flat-footed until its turn', () => {
    const { id, begin, next, whose, troopers, row, view } = withSquad()
    begin({ unawareIds: [troopers[1].id] })
    next(id)
    expect(whose()).toBe('Ben')
    next(id)
    expect(row(troopers[2]).effects.map(({ label }) => label)).toEqual(['Flat-footed'])
    next(id)
    expect([view(id).round, whose(), row(troopers[2]).effects]).toEqual([2, troopers[0].actor.name, []])
  })

  test('O18: a counted talent runs out, and starts afresh in the next fight', () => {
    const { play, send, start, view, ana, foe } = newFight()
    play('characters.edit', { id: ana, talents: ['Riposte', 'Block', 'Feint (2/encounter)'] })
    const id = start(ana, foe)
    const combatant = view(id).order[0].id
    play('combatants.markUses', { id: combatant, name: 'Riposte', left: 0 })
    expect(view(id).order[0].uses).toEqual([
      { name: 'Riposte', most: 1, left: 0 },
      { name: 'Feint', most: 2, left: 2 },
    ])
    expect(send('combatants.markUses', { id: combatant, name: 'Feint', left: 3 }).field).toBe('left')
    play('encounters.end', { id })
    expect(view(start(ana, foe)).order[0].uses[0].left).toBe(1)
  })
})

describe('distance', () => {
  test('O3: each Move changes one’s own distance, so two who close do not count twice', () => {
    const { play, start, view, ana, ben, foe } = newFight()
    for (const each of [ana, ben, foe]) play('characters.edit', { id: each, speed: 6 })
    const id = start(ana, ben, foe)
    const [anas, bens, foes] = view(id).order
    const gaps = () => [view(id).distance.gap, ...view(id).order.map(({ gap }) => gap)]
    play('encounters.setGap', { id, squares: 20 })
    play('combatants.move', { id: anas.id, heading: 'closer' })
    expect(gaps()).toEqual([14, 14, 20, 14])
    play('combatants.move', { id: bens.id, heading: 'closer' })
    play('combatants.move', { id: foes.id, heading: 'away', squares: 4 })
    expect(gaps()).toEqual([18, 18, 18, 18])
    play('combatants.setGap', { id: anas.id, squares: 3 })
    play('combatants.move', { id: anas.id, heading: 'closer' })
    expect(gaps()).toEqual([1, 1, 18, 1])
    play('encounters.setGap', { id, squares: null })
    expect(view(id).distance).toBeNull()
  })

  test('O3: a melee attack or a power beyond its reach asks first, and can be done anyway', () => {
    const { play, send, start, ana, foe, campaign } = newFight()
    play('characters.edit', { id: ana, speed: 6 })
    play('powers.setCopies', { actorId: ana, kind: 'power', name: 'Force Lightning', copies: 1 })
    const catalogId = campaign.file.sqlite.prepare('SELECT catalog_id FROM suite_cards').pluck().get()
    const id = start(ana, foe)
    const blow = {
      attackerId: ana,
      targetIds: [foe],
      weapon: 'Club',
      oneOff: { kind: 'melee', bonus: 5, damage: '1d6' },
    }
    const key = `O3:anyway:reach:${ana}:${foe}`
    const tries = [
      [1, 'attacks.make', blow],
      [7, 'attacks.make', { ...blow, options: ['charge'] }],
      [6, 'powers.use', { actorId: ana, catalogId, targetId: foe }],
    ]
    for (const [reach, procedure, given] of tries) {
      play('encounters.setGap', { id, squares: reach })
      expect(send(procedure, given).question?.key).not.toBe(key)
      play('encounters.setGap', { id, squares: reach + 1 })
      const { question } = send(procedure, given)
      expect(question).toMatchObject({
        key,
        skippable: true,
        title: expect.stringContaining(`reaches ${reach} square`),
      })
      expect(send(procedure, given, { answers: { [key]: 'anyway' } }).question?.key).not.toBe(key)
    }
  })

  test('O3: a squad moves together, and no farther than its speed', () => {
    const { id, begin, play, send, troopers, row } = withSquad()
    begin()
    expect(send('combatants.move', { id: troopers[0].id, heading: 'away' }).message).toMatch(/Set the distance/)
    play('encounters.setGap', { id, squares: 30 })
    expect(send('combatants.move', { id: troopers[0].id, heading: 'away', squares: 7 }).question.title).toMatch(
      /speed is/,
    )
    play('combatants.move', { id: troopers[0].id, heading: 'closer', squares: 4 })
    expect(troopers.map((one) => row(one).gap)).toEqual([26, 26, 26])
  })
})

describe('difficulty and XP', () => {
  test('X2: a prepared fight is rated against the heroes in it', () => {
    const { id, play, view, foe } = withSquad()
    expect(view(id).difficulty).toMatchObject({ challenge: 5, heroes: 2, partyLevel: 6, rating: 'fair', unprinted: 0 })
    play('encounters.add', { id, actorIds: [foe] })
    expect(view(id).difficulty).toMatchObject({ challenge: 10, rating: 'deadly', unprinted: 1 })
  })

  test('X1: a foe who fled counts, one who stayed hidden does not, and one undo takes the XP back', () => {
    const { id, begin, play, troopers, foe, ana } = withSquad()
    play('encounters.add', { id, actorIds: [foe], hidden: true })
    begin()
    play('combatants.remove', { id: troopers[0].id })
    const shares = (more = {}) => play('encounters.reward', { id, ...more }).heroes.map(({ xp }) => xp)
    expect(shares()).toEqual([30, 30])
    expect(shares({ threatIds: [foe], heroIds: [ana] })).toEqual([1200, 0])
    const xp = () => play('characters.get', { id: ana }).experience.xp
    play('encounters.end', { id, xp: [{ id: ana, amount: 30 }] })
    expect(xp()).toBe(15_030)
    play('history.undo', {})
    expect(xp()).toBe(15_000)
  })

  test('X1: by the setting, a weak foe is judged against each hero’s own level', () => {
    const { id, play, ben } = withSquad()
    play('characters.edit', { id: ben, level: 2 })
    const shares = () => play('encounters.reward', { id }).heroes.map(({ xp }) => xp)
    expect(shares()).toEqual([300, 300])
    play('campaign.configure', { xpByOwnLevel: true })
    expect(shares()).toEqual([30, 300])
  })
})

describe('dogfights', () => {
  function twoFighters() {
    const game = newFight()
    const { play, start } = game
    const [red, tie] = ['Red', 'Tie'].map(
      (name) => play('ships.create', { ...FIGHTER, name, party: name === 'Red' }).id,
    )
    const id = start(red, tie)
    const rolls = (own, theirs) => ({ [`O17:${red}`]: own, [`O17:${tie}`]: theirs })
    const rivals = (shipId) => play('dogfights.get', { shipId }).rivals.map(({ name }) => name)
    const states = () => game.view(id).order[0].effects.map(({ label }) => label)
    return { ...game, id, red, tie, rolls, rivals, states }
  }

  test('O17: starting is at −5, and then neither moves', () => {
    const { play, send, red, tie, rolls, rivals } = twoFighters()
    const start = (own) =>
      play('dogfights.start', { shipId: red, targetId: tie, opportunity: true }, rolls([own], [10]))
    expect(start(14).won).toBe(false)
    expect(start(16).won).toBe(true)
    expect([rivals(red), rivals(tie)]).toEqual([['Tie'], ['Red']])
    expect(send('stations.move', { shipId: tie }).question.title).toMatch(/must break away/)
  })

  test('O17: winning buys a shot; losing hinders the gunners until the next turn', () => {
    const { id, play, next, red, tie, rolls, rivals, states } = twoFighters()
    play('dogfights.start', { shipId: red, targetId: tie, opportunity: true }, rolls(20, 5))
    play('dogfights.attack', { shipId: red }, rolls(20, 5))
    play('dogfights.leave', { shipId: red }, rolls(5, 20))
    expect(states()).toEqual(['Dogfight with Tie', 'Has a shot at Tie', 'Outflown'])
    next(id, 2)
    expect(states()).toEqual(['Dogfight with Tie'])
    play('dogfights.leave', { shipId: red }, rolls(20, 5))
    expect([rivals(red), rivals(tie)]).toEqual([[], []])
  })

  test('O17: an unnamed pilot, too, must win the shot before firing', () => {
    const { play, send, red, tie, rolls } = twoFighters()
    play('dogfights.start', { shipId: red, targetId: tie, opportunity: true }, rolls(20, 5))
    const fire = () => send('attacks.make', { attackerId: red, weapon: 'Torpedoes', targetIds: [tie], byPilot: true })
    expect(fire().question.title).toMatch(/must win the dogfight/)
    play('dogfights.attack', { shipId: red }, rolls(20, 5))
    expect(fire().status).toBe('done')
  })

  test('O17, O3: ships must be adjacent, Move closes the gap, and a wreck is in no dogfight', () => {
    const { id, play, send, view, red, tie, rolls, states } = twoFighters()
    play('encounters.setGap', { id, squares: 4 })
    expect(send('dogfights.start', { shipId: red, targetId: tie }).question.title).toMatch(/4 squares away/)
    play('stations.move', { shipId: red, heading: 'closer' })
    expect(view(id).distance).toEqual({ scale: 'starship', gap: 1 })
    play('dogfights.start', { shipId: red, targetId: tie }, rolls(20, 5))
    play('harm.slay', { id: tie })
    expect(states()).not.toContain('Dogfight with Tie')
  })
})
