import fc from 'fast-check'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { toString } from 'mdast-util-to-string'
import { expect, test } from 'vitest'
import { newParty } from '../../support/campaign'
import { exported } from '../../support/exported'

function summarised(summary) {
  const game = newParty()
  game.play('sessions.edit', { id: 1, summary })
  return { ...game, preview: (format) => game.play('export.preview', { sessionId: 1, format }) }
}

const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)]

test('a summary keeps its line breaks in a page', async () => {
  const [page] = Object.values(await exported(summarised('One\ntwo\n\n- three\n  **four\nfive**'), { format: 'html' }))
  for (const kept of ['One<br>\ntwo', 'three<br>\n<strong>four<br>\nfive']) expect(page).toContain(kept)
})

test.each([
  ['discord', '5. Five\n6. Six'],
  ['bbcode', '5. Five\n6. Six'],
  ['markdown', '5. Five\n6. Six'],
])('in %s, a list that starts at 5 keeps its numbers', (format, numbered) => {
  expect(summarised('5. Five\n6. Six').preview(format).text).toContain(numbered)
})

test('every Discord message closes the bold that it opens, and all that was bold stays so', () => {
  const { play, preview } = summarised('')
  const stretch = fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 700 }), fc.constantFrom(' ', '\n', ''))
  fc.assert(
    fc.property(fc.array(stretch, { minLength: 1, maxLength: 6 }), (stretches) => {
      const typed = stretches.map(([bold, words, between]) => {
        const text = Array(words).fill(bold ? 'ЖЖЖ' : 'thin')
        return bold ? `**${text.join(between)}**` : text.join(' ')
      })
      const summary = typed.join(' ')
      play('sessions.edit', { id: 1, summary })
      const { messages } = preview('discord')
      expect(messages.filter((message) => message.length >= 2000)).toEqual([])
      // Discord, unlike CommonMark, needs no space beside a mark.
      const trees = messages.map((message) => fromMarkdown(message.replaceAll('\u200B', ' ')))
      expect(toString(trees)).not.toContain('*')
      const bold = toString(trees.flatMap(nodes).filter(({ type }) => type === 'strong'))
      expect(bold.split('Ж').length).toBe(summary.split('Ж').length)
    }),
    { seed: 17, numRuns: 25 },
  )
})

test('a long quotation is still one in the next Discord message', () => {
  const { messages } = summarised(`> ${'word '.repeat(900)}`).preview('discord')
  const lines = messages.flatMap((message) => message.split('\n')).filter((line) => line.includes('word'))
  expect(lines.map((line) => line.slice(0, 6))).toEqual(['> word', '> word', '> word'])
})
