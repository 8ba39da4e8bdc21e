import { describe, expect, onTestFinished, test } from 'vitest'
import { openCampaign } from '../../../src/main/campaign'
import { valueOf } from '../../../src/main/core/reply'
import { playing } from '../../../src/main/sample/script'
import { PAUSE } from '../../../src/main/store/history'
import { newCampaign, newParty } from '../../support/campaign'

const bytesOfRecords = ({ file }) => file.sqlite.prepare('SELECT sum(length(record)) FROM undo_steps').pluck().get()

describe('a run of edits', () => {
  function writing() {
    const made = newCampaign()
    const { id } = made.play('notes.create', { title: 'Plot' })
    let { campaign } = made
    let now = 0
    function restart() {
      campaign.file.close()
      campaign = openCampaign(made.path, () => now)
    }
    restart()
    onTestFinished(() => campaign.file.close())
    const play = (name, input = {}) => playing(campaign)(name, input)
    return {
      play,
      restart,
      wait: (ms) => (now += ms),
      type: (body) => play('notes.edit', { id, body }),
      undone() {
        play('history.undo')
        return play('notes.get', { id }).body
      },
    }
  }

  test('is one step, however long it goes on', () => {
    const { type, wait, undone } = writing()
    for (const text of ['The', 'The duke', 'The duke lies']) {
      type(text)
      wait(PAUSE - 1)
    }
    expect(undone()).toBe('')
  })

  test.each([
    ['at a pause', ({ wait }) => wait(PAUSE)],
    ['on leaving the field', ({ play }) => play('history.endRun')],
    ['at a restart', ({ restart }) => restart()],
    ['at an undo and redo', ({ play }) => ['history.undo', 'history.redo'].forEach((name) => play(name))],
  ])('ends %s', (_when, end) => {
    const note = writing()
    note.type('The first text')
    end(note)
    note.type('Another')
    expect([note.undone(), note.undone()]).toEqual(['The first text', ''])
  })

  test('does not take in an edit of another field of the same sheet', () => {
    const { play, ship, vessel } = newParty()
    play('ships.edit', { id: ship, hyperdrive: 2 })
    const before = vessel()
    play('ships.edit', { id: ship, backup: 12 })
    play('history.undo', {})
    expect(vessel()).toEqual(before)
  })
})

describe('a recorded step', () => {
  test('keeps its procedure, input, answers and faces', () => {
    const { campaign, play, ana } = newParty()
    play('harm.heal', { targetIds: [ana], amount: 1 })
    const { total } = play('dice.roll', { notation: '2d6' })
    const { procedure, input, rolls } = campaign.file.history.lastRecord()
    expect([procedure, input]).toEqual(['dice.roll', { notation: '2d6' }])
    expect(rolls.roll.faces[0] + rolls.roll.faces[1]).toBe(total)
    play('dice.roll', { notation: '2d6' }, { roll: [3, 4] })
    expect(campaign.file.history.lastRecord()).toMatchObject({ answers: { roll: [3, 4] }, rolls: {} })
  })

  test('replayed with other input, asks only what is newly in question', () => {
    const { campaign, play, ana, sheet } = newParty()
    play('harm.hit', { targetIds: [ana], amount: '1d4' }, { amount: [2] })
    const record = campaign.file.history.lastRecord()
    play('history.undo', {})
    expect(campaign.replay({ ...record, answers: {} })).toMatchObject({ question: { key: 'amount' } })
    valueOf(campaign.replay({ ...record, input: { ...record.input, amount: '1d4+5' } }))
    expect(sheet(ana).hp).toBe(53)
  })

  test('of a run of edits replays its last text, and holds no copy of it', () => {
    const { campaign, play } = newCampaign()
    const { id } = play('notes.create', { title: 'Plot' })
    const body = 'The duke lies. '.repeat(2000)
    for (const length of [10_000, 20_000, 30_000]) play('notes.edit', { id, body: body.slice(0, length) })
    expect(bytesOfRecords(campaign)).toBeLessThan(1000)
    const record = campaign.file.history.lastRecord()
    play('history.undo', {})
    valueOf(campaign.replay(record))
    expect(play('notes.get', { id }).body).toBe(body)
  })

  test('holds no copy of a picture', () => {
    const { campaign, play, ana, sheet } = newParty()
    const before = bytesOfRecords(campaign)
    const picture = Buffer.concat([Buffer.from('GIF89a'), Buffer.alloc(50_000)]).toString('base64')
    play('actors.setPortrait', { id: ana, picture })
    expect(bytesOfRecords(campaign) - before).toBeLessThan(300)
    const { portrait } = sheet(ana)
    const record = campaign.file.history.lastRecord()
    play('history.undo', {})
    valueOf(campaign.replay(record))
    expect(sheet(ana).portrait).toBe(portrait)
  })
})

describe('an order', () => {
  test('runs what Ctrl+K offers, as one step that is named and recorded as that command', () => {
    const { campaign, play, rows, ana, sheet } = newParty()
    const before = rows()
    const [offered] = play('search.find', { text: 'hit ana 9' }).orders
    play('orders.run', { text: 'hit ana 9' })
    expect(sheet(ana).hp).toBe(51)
    expect(campaign.file.history.lastRecord()).toMatchObject({ procedure: offered.name, input: { targetIds: [ana] } })
    expect(play('history.undo', {})).toBe('Hit: Ana')
    expect(rows()).toEqual(before)
  })

  test('takes a type of damage, dice, time and notes', () => {
    const { play, story, ana, sheet } = newParty()
    play('orders.run', { text: 'Hit ANA 10 Stun' })
    expect(sheet(ana).hp).toBe(55)
    play('orders.run', { text: 'heal ana 1d4+1' }, { amount: [2] })
    expect(sheet(ana).hp).toBe(58)
    expect(play('orders.run', { text: 'roll 2d6' }, { roll: [1, 2] })).toEqual({ total: 3 })
    play('orders.run', { text: 'advance 1h' })
    expect(play('orders.run', { text: '+1h' }).now.text).toBe('Selona 1, 2 ABY 14:00')
    play('orders.run', { text: 'note hit ana 3' })
    expect(story().at(-1)).toBe('hit ana 3')
  })

  test('takes the closest name, and refuses one that is in doubt', () => {
    const { play, send, rows, sheet } = newParty()
    const named = (name) => play('characters.create', { name, maxHp: 30, threshold: 20 }).id
    const [guard1, guard10] = ['Guard 1', 'Guard 10', 'Twin', 'Twin'].map(named)
    play('orders.run', { text: 'hit guard 1 5' })
    expect([sheet(guard1).hp, sheet(guard10).hp]).toEqual([25, 30])

    const before = rows()
    const refusals = ['hit guard 5', 'hit twin 5', 'hit zzz 5', 'hit ana', 'hit ana 2d', 'dance'].map((text) =>
      send('orders.run', { text }),
    )
    expect(refusals.map(({ message }) => message)).toEqual([
      '“guard” could be Guard 1 or Guard 10. Type more of the name.',
      'More than one is named “Twin”.',
      'Nobody in play is named “zzz”.',
      'Give a name and then an amount, such as 18 or 3d6.',
      expect.stringMatching(/not a roll/),
      expect.stringMatching(/not an order.*hit kira 18 stun/),
    ])
    expect(refusals.every(({ field }) => field === 'text')).toBe(true)
    expect(rows()).toEqual(before)
  })

  test('is completed by its verb, and then by a name', () => {
    const { play } = newParty()
    const completions = (text) => play('search.find', { text }).completions.map(({ text }) => text)
    expect(['h', 'heal be', 'hit ana 3', 'zzz'].map(completions)).toEqual([['hit ', 'heal '], ['heal Ben '], [], []])
  })
})
