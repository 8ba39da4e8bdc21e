import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { newParty } from '../../support/campaign'
import { newFight } from '../../support/fight'

/** Ana has 40 of 60 hit points, and heals 6 a night. */
function hurtAt(time) {
  const game = newParty({ date: `1 Selona 2 ABY ${time}` })
  game.hit(game.ana, 10)
  game.hit(game.ana, 10)
  const advance = (by, answers = {}) => game.play('clock.advance', { by }, answers) && game.sheet(game.ana).hp
  return { ...game, advance }
}

describe('rest', () => {
  test.each([
    ['22:00', ['2h', '8h'], [40, 46]],
    ['00:00', ['8h'], [46]],
    ['16:00', ['8h', '8h'], [46, 46]],
    ['23:00', ['3h', '3h', '119m', '1m'], [40, 40, 40, 46]],
    ['09:00', ['8h'], [40]],
    ['00:00', ['1d'], [46]],
    ['12:00', ['3d'], [58]],
  ])('B5 T4: from %s, advances of %j leave %j hit points', (time, advances, hp) => {
    const { advance } = hurtAt(time)
    expect(advances.map((by) => advance(by))).toEqual(hp)
  })

  test('B5 T4: a night heals once, however it is cut up', () => {
    const { play, advance } = hurtAt('22:00')
    const holds = (cuts) => {
      const hours = [...cuts, 10].map((hour, index) => hour - (cuts[index - 1] ?? 0))
      expect(hours.map((by) => advance(`${by}h`)).at(-1)).toBe(46)
      hours.forEach(() => play('history.undo', {}))
    }
    fc.assert(fc.property(fc.subarray([1, 2, 3, 4, 5, 6, 7, 8, 9]), holds), { seed: 1, numRuns: 15 })
  })

  test('B5 T4: a night that is declined is not offered again, and a new hurt starts the count afresh', () => {
    const { hit, ana, advance } = hurtAt('16:00')
    expect([advance('8h', { 'T4:rest': 'no' }), advance('4h')]).toEqual([40, 40])
    hit(ana, 1)
    expect([advance('4h'), advance('4h')]).toEqual([39, 45])
  })

  test('B5 T4: the hours of an interrupted rest count toward the night', () => {
    const { play, advance } = hurtAt('22:00')
    play('events.create', { name: 'A knock', date: '+3h' })
    expect([play('harm.rest', {}).interrupted, advance('5h')]).toEqual([true, 46])
  })

  test('B5 T4: nobody rests in the middle of a duel, though those outside it do', () => {
    const { play, send, hit, sheet, start, ana, ben, foe } = newFight()
    hit([ana, ben], 10)
    const before = [sheet(ana).hp, sheet(ben).hp]
    start(ana, foe)
    const answers = { 'T4:anyway:fight': 'anyway' }
    expect(send('clock.advance', { by: '1d' }, { answers }).question.detail).toBe('It would help Ben.')
    play('clock.advance', { by: '1d' })
    expect([sheet(ana).hp, sheet(ben).hp]).toEqual([before[0], before[1] + sheet(ben).level])
    for (const input of [{}, { ids: [ana] }])
      expect(send('harm.rest', input).question.title).toBe('Ana is in the middle of a fight.')
  })
})

describe('at 0 hit points', () => {
  function knockedOut() {
    const game = newParty()
    game.hit(game.ana, 60, { B3: 'yes', C11: 'waive' })
    return game
  }

  test('B1 B5: the unconscious take no second wind', () => {
    const { send, ana } = knockedOut()
    expect(send('harm.secondWind', { id: ana }).question).toMatchObject({ rule: 'B1', obstacle: 'restriction' })
  })

  test.each([
    [5, 5],
    [2, 4],
  ])('B3 B5: with %i persistent steps, healing leaves step %i', (steps, step) => {
    const { play, hit, sheet, ana } = newParty()
    play('harm.debilitate', { targetIds: [ana], steps, cause: 'venom', persistent: true })
    hit(ana, 60, { B3: 'yes' })
    play('harm.heal', { targetIds: [ana], amount: 1 })
    expect(sheet(ana)).toMatchObject({ hp: 1, step, persistent: steps })
  })

  test.each([
    ['characters.levelUp', { hp: 8 }],
    ['characters.edit', { maxHp: 68 }],
  ])('B3: %s wakes nobody, and healing still does', (name, input) => {
    const { play, sheet, ana } = knockedOut()
    play(name, { id: ana, ...input })
    expect(sheet(ana)).toMatchObject({ hp: 0, maxHp: 68, standing: 'unconscious' })
    play('harm.heal', { targetIds: [ana], amount: 1 })
    expect(sheet(ana)).toMatchObject({ hp: 1, step: 4 })
  })
})

test('B5: a persistent step that the GM has lifted does not come back with the next hit', () => {
  const { play, hit, sheet, ana } = newParty()
  play('harm.debilitate', { targetIds: [ana], steps: 2, cause: 'venom', persistent: true })
  play('harm.setStep', { id: ana, step: 1 })
  hit(ana, 15)
  expect(sheet(ana)).toMatchObject({ step: 2, persistent: 1 })
})

test.each([
  [{}, null, 'No hit points gained.'],
  [{ 'printed:maxHp': 30 }, 38, '+8 hit points.'],
])('B7: a level with no maximum, answered %j, logs what it saves', (answers, maxHp, aside) => {
  const { play, sheet } = newParty()
  const { id } = play('characters.create', { name: 'Cal' })
  play('characters.levelUp', { id, hp: 8 }, answers)
  expect(sheet(id).maxHp).toBe(maxHp)
  expect(JSON.stringify(play('log.list', { limit: 1 }))).toContain(aside)
})

test('X7: a level brings no Destiny Point beyond the level', () => {
  const { play, sheet, ana } = newParty()
  play('points.adjust', { id: ana, pool: 'destiny', by: 1 })
  play('characters.levelUp', { id: ana })
  expect(sheet(ana).points.destiny).toBe(7)
})
