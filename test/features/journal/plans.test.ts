import { expect, test } from 'vitest'
import { DAY } from '../../../src/main/rules/time'
import { newCampaign } from '../../support/campaign'
import { chanceFrom } from '../../support/chance'

function plan() {
  const game = newCampaign()
  const { play } = game
  const now = play('clock.now', {}).at
  const arrives = play('events.create', { name: 'Arrives', date: '+5d' }).id
  const arrests = play('events.create', { name: 'Arrests', followsId: arrives, after: '2d' }).id
  const seals = play('events.create', { name: 'Seals', followsId: arrests, after: '3d', secret: false }).id
  const dayOf = (id) => (play('events.get', { id }).first.at - now) / DAY
  return { ...game, arrives, arrests, seals, dayOf, days: () => [arrives, arrests, seals].map(dayOf) }
}

test('T7: a delay moves all that follows and nothing before, in one undo step', () => {
  const { play, days, arrives, arrests, story } = plan()
  expect(days()).toEqual([5, 7, 10])
  play('events.delay', { id: arrives, by: '4d' })
  expect(days()).toEqual([9, 11, 14])
  expect(story().at(-1)).toBe('Arrives is delayed by 4 d, with 2 events after it.')
  play('events.edit', { id: arrests, name: 'Arrests', date: '+10d' })
  expect(days()).toEqual([9, 10, 13])
  play('history.undo', {})
  expect(days()).toEqual([9, 11, 14])
})

test('T7: players see a public step’s new date, and nothing of the plan', () => {
  const { play, arrives } = plan()
  play('events.delay', { id: arrives, by: '1d' })
  const seen = JSON.stringify([play('players.table', {}), play('players.log', {})])
  expect(seen).toContain('Seals')
  expect(seen).not.toMatch(/Arrives|Arrests|delayed/)
})

test('T7: a step that has come and is delayed falls due again', () => {
  const { play, arrives, story } = plan()
  play('clock.advance', { by: '6d' })
  play('events.delay', { id: arrives, by: '3d' })
  play('clock.advance', { by: '20d' })
  expect(story().filter((line) => line.startsWith('It is time'))).toEqual(Array(2).fill('It is time: Arrives.'))
})

test('T7: a plan cannot circle, run backwards or hang on a repeat', () => {
  const { play, send, arrives, arrests, seals } = plan()
  const edit = (id, more) => send('events.edit', { id, name: 'X', date: '+20d', ...more })
  expect(edit(arrives, { followsId: seals })).toMatchObject({ message: 'Seals already follows Arrives.' })
  expect(edit(arrives, { followsId: arrives })).toMatchObject({ field: 'followsId' })
  expect(edit(arrests, { date: '+1d' })).toMatchObject({ field: 'date' })
  expect(edit(arrests, { repeat: { every: 1, unit: 'day' } })).toMatchObject({ field: 'repeat.unit' })
  expect(send('events.create', { name: 'X', after: '1d' })).toMatchObject({ field: 'followsId' })
  expect(send('events.create', { name: 'X' })).toMatchObject({ field: 'date' })
  expect(play('events.findLeaders', { search: '', forId: arrests }).map(({ name }) => name)).toEqual(['Arrives'])
})

test('T7: the plan closes up over a deleted step, and a step can leave it', () => {
  const { play, send, dayOf, arrives, arrests, seals } = plan()
  expect(send('events.delete', { id: arrests }).message).toContain(
    'Kept 1 event that followed it, now following Arrives.',
  )
  play('events.delay', { id: arrives, by: '1d' })
  expect(dayOf(seals)).toBe(11)
  play('events.edit', { id: seals, name: 'Seals', date: '+11d', followsId: null })
  play('events.delay', { id: arrives, by: '1d' })
  expect(dayOf(seals)).toBe(11)
})

test('T7: in any branching plan, a step is late by the delays of itself and all that it follows', () => {
  const any = chanceFrom('plans')
  const { play, dayOf, arrives } = plan()
  const steps = [{ id: arrives, day: 5, after: [arrives] }]
  for (let turn = 0; turn < 40; turn++) {
    const step = any.of(steps)
    const days = any.int(1, 9)
    if (any.chance()) {
      const { id } = play('events.create', { name: any.name(), followsId: step.id, after: `${days}d` })
      steps.push({ id, day: step.day + days, after: [...step.after, id] })
    } else {
      play('events.delay', { id: step.id, by: `${days}d` })
      for (const each of steps.filter(({ after }) => after.includes(step.id))) each.day += days
    }
  }
  expect(steps.map(({ id }) => dayOf(id))).toEqual(steps.map(({ day }) => day))
})
