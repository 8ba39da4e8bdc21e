import { describe, expect, test } from 'vitest'
import { plainText } from '../../../src/main/core'
import { mergeIndexes } from '../../../src/main/features/journal/search'
import { newParty } from '../../support/campaign'

function searching() {
  const game = newParty()
  const find = (text) => game.play('search.find', { text })
  return {
    ...game,
    find,
    names: (text) => find(text).records.map(({ name }) => name),
    lines: (text) => find(text).lines.map((line) => plainText(line.text)),
  }
}

describe('search', () => {
  test.each(['yagdhul', 'Yag’Dhul', "yag'd", 'dhul', 'DHUL yag', 'yágdhül'])('%s finds Yag’Dhul', (text) => {
    expect(searching().names(text)[0]).toBe("Yag'Dhul")
  })

  test('it finds log lines by prefixes in any order, newest first, and rules by their words', () => {
    const { play, find, lines } = searching()
    for (const text of ['The café burns', 'Nothing here', 'They burn a second Café']) play('log.note', { text })
    expect(lines('bur caf')).toEqual(['They burn a second Café', 'The café burns'])
    expect(find('hazard').rules[0].id).toBe('A5')
  })

  test.each(['"', 'a AND', 'NEAR(', 'words:x', '*', '-', '^a', "'; DROP TABLE entries; --"])(
    '%s is only text to it',
    (text) => {
      expect(searching().send('search.find', { text }).status).toBe('done')
    },
  )

  test('the index follows renames, edits, deletions, undo and redo, and survives merging', () => {
    const { play, campaign, ana, names, lines } = searching()
    play('characters.edit', { id: ana, name: 'Zuvio' })
    expect([names('zuv'), names('ana').includes('Ana')]).toEqual([['Zuvio'], false])
    play('actors.delete', { id: ana })
    expect(names('zuv')).toEqual([])
    expect(['undo', 'undo', 'redo'].map((move) => play(`history.${move}`, {}) && names('zuv').length)).toEqual([
      1, 0, 1,
    ])
    const { id } = play('log.note', { text: 'quokka' })
    play('log.edit', { id, wording: 'wombat' })
    while (mergeIndexes(campaign.file));
    expect([lines('quokka'), lines('wombat')]).toEqual([[], ['wombat']])
  })

  test('it reads commands, and says why one cannot be read', () => {
    const { find, ana } = searching()
    expect(find('hit an 18').orders[0]).toMatchObject({ name: 'harm.hit', input: { targetIds: [ana], amount: '18' } })
    expect(['+8h', '3d6+2', '+8d'].map((text) => find(text).orders[0].label)).toEqual([
      'Advance to Selona 1, 2 ABY 20:00',
      'Roll 3d6+2',
      'Advance to Selona 9, 2 ABY 12:00',
    ])
    expect(['hit ana 2d', 'hit zzz 3'].map((text) => find(text).problem)).toEqual([
      expect.stringMatching(/not a roll/),
      expect.stringMatching(/Nobody/),
    ])
  })
})

describe('the journal', () => {
  test('an edit changes wording, date and session, and never the game', () => {
    const { play, hit, ana, sheet } = newParty()
    const first = play('sessions.current', {}).running.id
    play('clock.advance', { by: '2d' })
    play('sessions.end', {})
    play('sessions.start', {})
    hit(ana, 5)
    const [{ id }] = play('log.list', { limit: 1 })
    play('log.edit', { id, wording: 'A scratch.', date: '-1d', sessionId: first, starred: true })
    expect(
      play('log.session', { id: first })
        .slice(-3)
        .map(({ text }) => plainText(text)),
    ).toEqual(['A scratch.', expect.stringMatching(/^2 d later/), 'Session 1 ends.'])
    for (const filter of [{ starred: true }, { from: '-1d', to: '-1d' }])
      expect(play('log.list', filter).map((line) => line.id)).toEqual([id])
    play('log.edit', { id, wording: null })
    expect([play('log.wording', { id }), sheet(ana).hp]).toEqual(['Ana takes 5 damage.', 55])
  })

  test('prep that is filed under a session stays secret', () => {
    const { play, hit, ana } = newParty()
    const { id: sessionId } = play('sessions.end', {})
    hit(ana, 5)
    play('log.edit', { id: play('log.list', { limit: 1 })[0].id, sessionId })
    expect(play('log.list', { sessionId, topics: ['harm'] })).toHaveLength(1)
    expect(play('players.log', { topics: ['harm'] })).toEqual([])
  })

  test('a planned session is the next to start, and a thread stays open until one closes it', () => {
    const { play } = newParty()
    const { id: first } = play('sessions.end', {})
    const { id: thread } = play('threads.open', { sessionId: first, text: 'Who paid?' })
    const [second, third] = ['Next', 'After'].map((title) => play('sessions.plan', { title }).id)
    expect(play('sessions.start', {}).id).toBe(second)
    play('threads.edit', { id: thread, closedIn: second })
    expect(
      [first, second, third].map((id) => play('sessions.get', { id }).threads.map(({ closed }) => closed)),
    ).toEqual([[false], [true], []])
    expect(play('sessions.get', { id: second })).toMatchObject({
      title: 'Next',
      running: true,
      attended: [{ name: 'Ana' }, { name: 'Ben' }],
    })
  })
})

describe('the player screen', () => {
  test('A9 a ship is drawn by its expected time, whatever the dice decided', () => {
    const seen = ([check, accident]) => {
      const { play, jump, ship } = newParty()
      jump(check, { [`A8:${ship}`]: accident, 'A8:share': 90, A7: [6, 6, 6, 6] })
      play('clock.advance', { by: '20h' })
      return play('players.table', {}).ships
    }
    const [plain, ...others] = [[30], [60], [1, 93], [1, 40]].map(seen)
    expect(plain).toMatchObject([{ name: 'Kite', place: 'Away', expected: { fromNow: 'in 1 d 4 h' } }])
    for (const other of others) expect(other).toEqual(plain)
  })

  test('a secret trip hides where it ends, too', () => {
    const { play, jump } = newParty()
    expect(play('players.table', {}).ships).toMatchObject([{ name: 'Kite' }])
    jump(30, {}, { secret: true })
    play('clock.advance', { by: '3d' })
    expect(play('players.table', {}).ships).toEqual([])
  })

  test('the order shows the party’s numbers, and nobody else’s', () => {
    const { play } = newParty()
    const { id } = play('encounters.create', { name: 'Fight', withParty: true })
    play('encounters.add', { id, actorIds: [play('characters.create', { name: 'Vex', party: false, maxHp: 777 }).id] })
    play('encounters.start', { id })
    const [{ order }] = play('players.table', {}).fights
    expect(order.map(({ name, own }) => [name, own?.hp]).sort()).toEqual([
      ['Ana', 60],
      ['Ben', 60],
      ['Vex', undefined],
    ])
  })
})
