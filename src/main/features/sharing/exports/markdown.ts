import type { List, ListItem, RootContent } from 'mdast'
import { gfmToMarkdown } from 'mdast-util-gfm'
import { defaultHandlers, type Options, toMarkdown } from 'mdast-util-to-markdown'
import { rewritten, unlinked } from './tree'

/** Words, with no sign that Markdown reads, and no start that could be a list's or an indent. */
const PLAIN = /^(?!\d+[.)]|.*www\.)[\p{L}\p{N} ,.:;’()−→]*$/iu

const SIGNS = /[\\`*_[\]<>|~&#$%=@\r\n]/

// Two patterns are tried faster than one with both.
const hasMarkup = (text: string) => SIGNS.test(text) || /[wW]{3}\.|:\/\//.test(text)

const MARKS: Record<string, string> = { strong: '**', emphasis: '*' }

const PLAIN_PATH = /^[\p{L}\p{N}%./-]+$/u

/** An item of plain words and names, as nearly all of the log is, needs no escaping. Any other gives nothing. */
function plainLine({ children: [first, second], checked }: ListItem): string | undefined {
  if (first?.type !== 'paragraph' || second || checked != null) return
  let line = ''
  for (const part of first.children) {
    const mark = MARKS[part.type]
    const url = part.type === 'link' && !part.title && !line.endsWith('!') && PLAIN_PATH.test(part.url) && part.url
    const words = (mark || url) && 'children' in part && part.children.length === 1 ? part.children[0]! : part
    if (words.type !== 'text' || hasMarkup(words.value)) return
    // Bold and italics hold only where they stand apart from the words around them.
    if (line.endsWith('*') && (url || !/^[ ,.:;’)]/.test(words.value))) return
    if (mark && !((!line || line.endsWith(' ')) && /^\S(.*\S)?$/.test(words.value))) return
    line += mark ? mark + words.value + mark : url ? `[${words.value}](${url})` : words.value
  }
  return /^(\d+:\d\d |\[|\**\p{L})/u.test(line) && !/\s$/.test(line) ? line : undefined
}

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
    list(list: List, parent, state, info) {
      // These stand between headings, so their bullet never has to differ from a neighbour's.
      const lines = (list.data?.look === 'log' || list.data?.legs) && list.children.map(plainLine)
      return lines && lines.every(Boolean) ? `- ${lines.join('\n- ')}` : defaultHandlers.list(list, parent, state, info)
    },
    listItem(item: ListItem, parent, state, info) {
      const line = parent?.type === 'list' && !parent.ordered && plainLine(item)
      return line ? `${state.bulletCurrent} ${line}` : defaultHandlers.listItem(item, parent, state, info)
    },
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
