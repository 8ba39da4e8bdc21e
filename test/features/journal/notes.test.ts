import fc from 'fast-check'
import { toString } from 'mdast-util-to-string'
import { expect, test } from 'vitest'
import { plainTextOf } from '../../../src/main/features/journal/notes'
import { mentionText } from '../../../src/main/features/campaign/records'
import { newCampaign, newParty } from '../../support/campaign'

const reading =
  (play) =>
  (text, audience = 'gm') =>
    play('notes.render', { text, audience })
const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)]

test.each([
  'Open %%Zyx%% text',
  'Open\n\n%%\n# Zyx\n\n- Zyx\n%%\n\ntext',
  'Open\n\n> [!secret] Zyx\n> Zyx\nZyx\n>\n> Zyx\n\ntext',
  'Open\n\n- > [!SECRET]-\n  > Zyx',
  'Open %%Zyx\n\n# Zyx',
  'Open `%%Zyx%%`',
  'Open\n\n```\n%%Zyx%%\n```',
  'Open [a](https://example.org/%%Zyx%%)',
  'Open\n\n> [!secret]\n> a %% b\n\nZyx %% text',
  'Open\r\n\r\n> [!secret]\r\n> Zyx\r\n\r\ntext',
])('the secret in %j is for the GM alone', (text) => {
  const read = reading(newCampaign().play)
  expect(toString(read(text))).toContain('Zyx')
  expect(toString(read(text, 'players'))).toContain('Open')
  expect(JSON.stringify(read(text, 'players'))).not.toMatch(/Zyx|secret|position/i)
})

test('no Markdown around a secret passage or a secret name lets it through', () => {
  const { play } = newCampaign()
  const ref = `character:${play('characters.create', { name: 'Zyx', secret: true }).id}` as const
  const noise = fc
    .array(fc.constantFrom(...'`*_[]()!<>|#\\~ a\n', '```', '\n\n', '    ', '|-|\n'))
    .map((all) => all.join(''))
  const secret = fc.constantFrom('%%Zyx%%', mentionText({ ref, name: 'Zyx [*]' }), '> [!secret] Zyx')
  const hidden = fc.property(noise, secret, noise, (...parts) => {
    expect(JSON.stringify(reading(play)(parts.join(''), 'players'))).not.toMatch(/Zyx|character:/)
  })
  fc.assert(hidden, { seed: 6, numRuns: 300 })
})

test('HTML, web links and outside pictures are text', () => {
  const tree = reading(newCampaign().play)(
    '<b>x</b> [a](https://a.example) ![b](https://b.example/c.png) www.d.example',
  )
  expect(new Set(nodes(tree).map(({ type }) => type))).toEqual(new Set(['root', 'paragraph', 'text']))
  expect(toString(tree)).toBe('<b>x</b> a (https://a.example) b (https://b.example/c.png) www.d.example')
})

test('a mention follows a renaming, is indexed, and keeps its name once the record is gone', () => {
  const { play } = newCampaign()
  const name = '<b>[a|b]*%'
  const { id } = play('characters.create', { name })
  const [{ text, ref }] = play('notes.mentionable', { search: name })
  const note = play('notes.create', { title: 'Docks', body: `Ask ${text} first.` }).id
  expect(plainTextOf(`# **Ask** ${text}`)).toBe(`Ask ${name}`)
  play('characters.edit', { id, name: 'Oro' })
  expect(toString(reading(play)(text))).toBe('Oro')
  expect(play('notes.mentioning', { ref })).toMatchObject([{ id: note, secret: true }])
  play('notes.edit', { id: note, body: '' })
  expect(play('notes.mentioning', { ref })).toEqual([])
  play('actors.delete', { id })
  expect(toString(reading(play)(text))).toBe('Oro')
})

test('events, lanes, systems, ships and notes can be mentioned', () => {
  const { play } = newParty()
  play('events.create', { name: 'Fête', date: '-2d' })
  play('notes.create', { title: 'Zyx' })
  const first = (search) => play('notes.mentionable', { search })[0].ref.split(':')[0]
  expect(['fete', 'hydian', 'yagdhul', 'kite', 'zyx'].map(first)).toEqual(['event', 'lane', 'system', 'ship', 'note'])
})

test('consecutive edits are one undo step, mentions included', () => {
  const { play, ana } = newParty()
  const { id } = play('notes.create', { title: 'Docks', body: 'First' })
  for (const body of ['A', `A [Ana](character:${ana})`, `B [Ana](character:${ana})`]) play('notes.edit', { id, body })
  play('history.undo', {})
  expect(play('notes.get', { id }).body).toBe('First')
  expect(play('notes.mentioning', { ref: `character:${ana}` })).toEqual([])
})

test('a note is as secret as its record, and outlives it in secret', () => {
  const { play, ana } = newParty()
  const about = `character:${ana}`
  const { id } = play('notes.create', { about, body: 'Owes money', secret: false })
  const link = () => toString(reading(play)(`[Ana](note:${id})`, 'players'))
  expect(link()).toBe('Ana')
  play('secrets.set', { ref: about, secret: true })
  expect(link()).toBe('Something')
  play('actors.delete', { id: ana })
  expect(play('notes.get', { id })).toMatchObject({ title: 'Ana', body: 'Owes money', secret: true, about: null })
})

test('notes are listed by title, kind and tag', () => {
  const { play } = newCampaign()
  play('notes.create', { title: 'Yag’Dhul docks', kind: 'place', tags: ['port', 'Port'] })
  play('notes.create', { title: 'A debt', kind: 'plot' })
  const titles = (filter) => play('notes.list', filter).rows.map(({ title }) => title)
  expect(titles({})).toEqual(['A debt', 'Yag’Dhul docks'])
  for (const filter of [{ search: 'docks yagd' }, { kind: 'place' }, { tag: 'port' }])
    expect(titles(filter)).toEqual(['Yag’Dhul docks'])
  expect(play('notes.tags', {})).toEqual(['port'])
})

test.each(['*a ', '[', '![', '> ', '- ', '*', '`a``', '|a\n', 'a\n\n', '%%a%% ', '[a](', '\\', '- a\n', '>', ' '])(
  'the longest note, made of %j, is read whole',
  (piece) => {
    const text = `${piece.repeat(199_990 / piece.length)}End`
    expect(toString(reading(newCampaign().play)(text))).toMatch(/End$/)
    expect(plainTextOf(text)).toMatch(/End$/)
  },
)
