import fc from 'fast-check'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { toString } from 'mdast-util-to-string'
import { gfm } from 'micromark-extension-gfm'
import { expect, test } from 'vitest'
import { pageParser } from '../../../src/main/features/journal/notes/parse'
import { newCampaign } from '../../support/campaign'

const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)]
const lines = (length, line) => Array.from({ length }, (_, index) => line(index)).join('\n')
const render = (text, audience = 'gm') => newCampaign().play('notes.render', { text, audience })
const HEAD = '| a | b | c | d | e | f | g | h | i |\n|-|-|-|-|-|-|-|-|-|\n'

test.each([245, 1000])('a table of %i rows is one table', (rows) => {
  const { children } = render(HEAD + lines(rows, (index) => `| Row ${index} ${'| cell '.repeat(8)}|`))
  expect(children.map((node) => [node.type, node.children.length])).toEqual([['table', rows + 1]])
})

test.each([
  ['- ', 'list'],
  ['1. ', 'list'],
  ['', 'paragraph'],
])('500 bold names, each after %j, are one %s', (sign, type) => {
  const tree = render(lines(500, (index) => `${sign}**Name ${index}**`))
  expect(tree.children.map((node) => node.type)).toEqual([type])
  expect(nodes(tree).filter((node) => node.type === 'strong')).toHaveLength(500)
})

test('a text that is parsed in runs reads as it would if parsed whole', () => {
  const piece = fc.constantFrom(
    ...['- **item**', '* item', '1. item', '7. item', '- item\n  - inner', '- item\n', 'words', '> quoted'].map(
      (line) => lines(45, () => line),
    ),
    HEAD + lines(30, () => '| one | *two* |'),
    '\n# Heading',
    '\n---',
    '\n```\n- code\n```',
    '',
    '',
  )
  const shape = (children) => nodes({ children }).map(({ type, value, start }) => [type, value, start].join())
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
      const text = pieces.join('\n')
      const whole = fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })
      expect(shape(pageParser()(text))).toEqual(shape(whole.children))
    }),
    { seed: 17, numRuns: 60 },
  )
})

test('what is too tangled says so, and keeps its secrets', () => {
  const text = `${'*a '.repeat(3000)}%%Zyx%% end`
  const gm = render(text)
  const players = render(text, 'players')
  for (const tree of [gm, players]) expect(toString(tree)).toMatch(/^What follows is too long or tangled.* end$/)
  expect(toString(nodes(gm).filter(({ data }) => data?.secret))).toBe('Zyx')
  expect(JSON.stringify(players)).not.toContain('Zyx')
})
