import fc from 'fast-check'
import { toString } from 'mdast-util-to-string'
import { describe, expect, test } from 'vitest'
import { mentionText } from '../../../src/main/features/campaign/records'
import { toggleSecret, withoutSecrets } from '../../../src/main/rules/secretText'
import { newCampaign } from '../../support/campaign'
import { exported, FORMATS } from '../../support/exported'
import { playersStory } from '../../support/players'

function pressed(text, from, to) {
  const { change } = toggleSecret(text, { from, to })
  return text.slice(0, change.from) + change.insert + text.slice(change.to)
}

describe('the Secret passage button', () => {
  const LINE = 'The duke %%is the traitor and%% sends regards.'

  test('hides all of a selection that holds a passage', () => {
    expect(pressed(LINE, 0, LINE.length)).toBe('%%The duke is the traitor and sends regards.%%')
  })

  test('joins a passage that the selection overlaps or touches', () => {
    expect(pressed(LINE, 4, 15)).toBe('The %%duke is the traitor and%% sends regards.')
    expect(pressed('a%%b%%c', 6, 7)).toBe('a%%bc%%')
  })

  test('opens a passage only when just that is selected', () => {
    expect(pressed(LINE, 11, 29)).toBe('The duke is the traitor and sends regards.')
    expect(pressed(LINE, 9, 31)).toBe('The duke is the traitor and sends regards.')
    expect(pressed(LINE, 14, 25)).toBe(LINE)
    expect(pressed(LINE, 15, 15)).toBe(LINE)
  })

  test('otherwise hides every letter selected, and shows none that was hidden', () => {
    const piece = fc.constantFrom('%%', '%%', '%', ' ', '\n\n', '<!--', '-->', '> [!secret] ', 'letter', 'letter')
    const property = fc.property(fc.array(piece, { maxLength: 14 }), fc.nat(), fc.nat(), (pieces, one, other) => {
      const text = pieces.map((each, at) => (each === 'letter' ? String.fromCharCode(65 + at) : each)).join('')
      const [from, to] = [one, other].map((at) => at % (text.length + 1)).sort((a, b) => a - b)
      const after = pressed(text, from, to)
      const opened = after.length < text.length && after.split('%%').length < text.split('%%').length
      const shown = (each) => withoutSecrets(each).match(/[A-Z]/g) ?? []
      const selected = text.slice(from, to)
      fc.pre(!(opened && shown(text).every((letter) => !selected.includes(letter))))
      expect(shown(after).filter((letter) => selected.includes(letter) || !shown(text).includes(letter))).toEqual([])
    })
    fc.assert(property, { seed: 1, numRuns: 5000 })
  })
})

test.each([
  ['The duke %%is the traitor and%% sends regards.', 'The duke sends regards.'],
  ['A gift %%it is bugged%%.', 'A gift.'],
  ['A gift <!-- it is bugged --> for you', 'A gift for you'],
  ['A gift %%it is\n\nbugged', 'A gift'],
  ['A gift <!-- it is bugged', 'A gift'],
  ['A gift %%it is bugged%% for you %%from Vane', 'A gift for you'],
  ['A gift %%it is bugged. The duke %%is the traitor%% sends regards.', 'A gift'],
  ['A gift %%it is bugged. The duke%%, a traitor,%% sends regards.', 'A gift'],
  ['A gift %%it is bugged\n\n%%\nThe duke is the traitor\n%%\n\nRegards', 'A gift'],
  ['100% sure', '100% sure'],
])('%j leaves %j', (typed, open) => expect(withoutSecrets(typed)).toBe(open))

test.each(FORMATS)('secret passages hold in notes, threads and titles, in %s', async (format) => {
  const game = newCampaign()
  const { id } = game.play('sessions.current', {}).running
  game.play('log.note', { text: 'A gift %%it is bugged%% arrives', secret: false })
  game.play('threads.open', { sessionId: id, text: 'Open the gift %%it is bugged', secret: false })
  game.play('sessions.edit', { id, title: 'Gifts %%bugged%%', summary: 'Thanks <!-- bugged --> all' })
  game.play('campaign.rename', { name: 'Test %%bugged%%' })
  const players = JSON.stringify(await exported(game, { format }))
  for (const open of ['A gift arrives', 'Open the gift', 'Gifts', 'Thanks all']) expect(players).toContain(open)
  expect(players).not.toContain('bugged')
  expect(JSON.stringify(await exported(game, { format, audience: 'gm' }))).toContain('it is bugged')
})

test('a public note that is all secret leaves no line, and the page is still full', () => {
  const { play } = newCampaign()
  for (const text of ['One', 'Two', '%%Hush%%']) play('log.note', { text, secret: false })
  expect(playersStory(play, { limit: 2 })).toEqual(['One', 'Two'])
})

describe('a mention of a secret record', () => {
  function secrets() {
    const game = newCampaign()
    const { play } = game
    const grakk = {
      ref: `character:${play('characters.create', { name: 'Grakk the Hutt', secret: true }).id}`,
      name: 'Grakk the Hutt',
    }
    const ship = { ref: `ship:${play('ships.create', { name: 'Gut', secret: true }).id}`, name: 'Gut' }
    const system = {
      ref: `system:${play('systems.create', { name: 'Haven', region: 'Outer Rim', secret: true }).id}`,
      name: 'Haven',
    }
    return {
      ...game,
      grakk,
      ship,
      system,
      read: (text) => toString(play('notes.render', { text, audience: 'players' })),
    }
  }

  test('reads as someone, a ship or somewhere', () => {
    const { read, grakk, ship, system } = secrets()
    const [who, what, where] = [grakk, ship, system].map((record) => mentionText(record))
    expect(read(`Hired by ${who} to fly ${what} to ${where}. ${who} pays.`)).toBe(
      'Hired by someone to fly a ship to somewhere. Someone pays.',
    )
  })

  test('takes its label with it, and has it back once revealed', () => {
    const { read, play, grakk } = secrets()
    const text = `The crew met ${mentionText(grakk, 'Grakk')}.`
    expect(read(text)).toBe('The crew met someone.')
    play('secrets.set', { ref: grakk.ref, secret: false })
    expect(read(text)).toBe('The crew met Grakk.')
  })

  test('is listed for the GM, unless it is inside a secret passage', () => {
    const { play, grakk, ship, system } = secrets()
    const { id } = play('sessions.current', {}).running
    play('sessions.edit', { id, summary: `${mentionText(grakk)}, ${mentionText(grakk, 'G')} %%${mentionText(ship)}%%` })
    play('notes.create', { title: 'Ports', body: mentionText(system), secret: false })
    expect(play('export.withheld', {}).mentions).toEqual([{ ...grakk, times: 2, standIn: 'someone' }])
    expect(play('export.withheld', { withNotes: true }).mentions).toMatchObject([grakk, system])
  })
})
