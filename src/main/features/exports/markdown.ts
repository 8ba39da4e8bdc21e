import type { RootContent } from 'mdast'
import { gfmToMarkdown } from 'mdast-util-gfm'
import { type Options, toMarkdown } from 'mdast-util-to-markdown'
import { rewritten, unlinked } from './tree'

/** Words, with no sign that Markdown reads, and no start that could be a list's or an indent. */
const PLAIN = /^(?!\d+[.)]|.*www\.)[\p{L}\p{N} ,.:;’()−→]*$/iu

const OPTIONS: Options = {
  bullet: '-',
  extensions: [gfmToMarkdown({ tablePipeAlign: false })],
  // Obsidian's tags, formulas, comments and highlights.
  unsafe: [
    { character: '#', inConstruct: 'phrasing' },
    { character: '$', inConstruct: 'phrasing' },
    { character: '%', after: '%', inConstruct: 'phrasing' },
    { character: '=', after: '=', inConstruct: 'phrasing' },
  ],
  handlers: {
    // Trying some sixty patterns on each piece of text would be most of a long export's time.
    text({ value }: { value: string }, _parent, state, info) {
      const padded =
        (value.startsWith(' ') && /[\r\n]$|^$/.test(info.before)) ||
        (value.endsWith(' ') && /^[\r\n]|^$/.test(info.after))
      return !padded && PLAIN.test(value) ? value : state.safe(value, info)
    },
  },
}

export const linkedMarkdownOf = (children: RootContent[]): string => toMarkdown({ type: 'root', children }, OPTIONS)

export const markdownOf = (nodes: RootContent[]): string => linkedMarkdownOf(rewritten(nodes, unlinked))
