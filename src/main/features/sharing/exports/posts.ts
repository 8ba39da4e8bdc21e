// The markup of forums and of Discord. Neither has tables, so a row becomes a line.
import type { Nodes, RootContent } from 'mdast'
import { toString } from 'mdast-util-to-string'
import { rewritten, unlinked } from './tree'

interface Dialect {
  escape(text: string): string
  wrap: Record<'strong' | 'emphasis' | 'delete' | 'blockquote', (inner: string) => string>
  heading(inner: string, depth: number): string
  link(inner: string, url: string): string
  list(items: string[], ordered: boolean): string
}

/** It cannot be seen, and it stops a tag, a ping or an address from being read as one. */
const GAP = '\u200B'

const defused = (text: string) => text.replace(/@|:(?=\/\/)|(?<=www)\./gi, `$&${GAP}`)

const safeUrl = (url: string) =>
  url.replace(/[[\]()<>"'@\s]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`)

const tag = (name: string) => (inner: string) => `[${name}]${inner}[/${name}]`

const BBCODE: Dialect = {
  // Forums share no way to escape a bracket.
  escape: (text) => defused(text).replace(/\[|<(?=\S)/g, `$&${GAP}`),
  wrap: { strong: tag('b'), emphasis: tag('i'), delete: tag('s'), blockquote: tag('quote') },
  // Nor do they agree on what a size means.
  heading: (inner, depth) => tag('b')(depth < 3 ? tag('u')(inner) : inner),
  link: (inner, url) => `[url=${safeUrl(url)}]${inner}[/url]`,
  list: (items, ordered) => `[list${ordered ? '=1' : ''}]\n${items.map((item) => `[*]${item}\n`).join('')}[/list]`,
}

const around = (sign: string) => (inner: string) => `${sign}${inner}${sign}`

const DISCORD: Dialect = {
  escape: (text) => defused(text).replace(/[\\*_~`|<>[\]#]|(?<!\S)-|(?<=^\s*\d+)\.(?= )|:(?=[a-z_]\w*:)/gim, '\\$&'),
  wrap: {
    strong: around('**'),
    emphasis: around('*'),
    delete: around('~~'),
    blockquote: (inner) => inner.replace(/^/gm, '> '),
  },
  heading: (inner, depth) => (depth > 3 ? `**${inner}**` : `${'#'.repeat(depth)} ${inner}`),
  link: (inner, url) => `[${inner}](<${safeUrl(url)}>)`,
  list: (items, ordered) =>
    items.map((item, index) => `${ordered ? `${index + 1}.` : '-'} ${item.replaceAll('\n', '\n  ')}`).join('\n'),
}

function written(node: Nodes, dialect: Dialect): string {
  const write = (child: Nodes) => written(child, dialect)
  const inner = (between = '') =>
    'children' in node ? node.children.map(write).join(between) : dialect.escape(toString(node))
  switch (node.type) {
    case 'root':
      return node.children
        .map((child, index) => `${index && node.children[index - 1]!.type !== 'heading' ? '\n' : ''}${write(child)}\n`)
        .join('')
    case 'strong':
    case 'emphasis':
    case 'delete':
      return dialect.wrap[node.type](inner())
    case 'blockquote':
      return dialect.wrap.blockquote(inner('\n'))
    case 'heading':
      return dialect.heading(inner(), node.depth)
    case 'link':
      return dialect.link(inner(), node.url)
    case 'list':
      return dialect.list(node.children.map(write), Boolean(node.ordered))
    case 'listItem':
      return `${node.checked == null ? '' : node.checked ? '☑ ' : '☐ '}${inner('\n')}`
    case 'table': {
      const [labels = [], ...rows] = node.children.map((row) => row.children.map(write))
      const line = ([first, ...rest]: string[]) =>
        [first, ...rest.map((cell, index) => `${labels[index + 1] ?? ''} ${cell}`)].join(' · ')
      return dialect.list(rows.map(line), false)
    }
    case 'break':
      return '\n'
    case 'thematicBreak':
      return '———'
    default:
      return inner()
  }
}

const writer = (dialect: Dialect) => (nodes: RootContent[]) =>
  written({ type: 'root', children: rewritten(nodes, unlinked) }, dialect)

export const bbcodeOf = writer(BBCODE)

const LONGEST_MESSAGE = 1990

/** Cuts between words where it can, and never inside an escape or a surrogate pair. */
function piecesOf(line: string): string[] {
  const pieces: string[] = []
  while (line.length > LONGEST_MESSAGE) {
    const space = line.lastIndexOf(' ', LONGEST_MESSAGE - 1) + 1
    const whole = /^(?:\\[^]|[^\\])*/u.exec(line.slice(0, LONGEST_MESSAGE).replace(/[\uD800-\uDBFF]$/, ''))![0]
    const cut = space > LONGEST_MESSAGE / 2 ? space : whole.length
    pieces.push(line.slice(0, cut))
    line = line.slice(cut)
  }
  return [...pieces, line]
}

export function discordMessagesOf(nodes: RootContent[]): string[] {
  const messages: string[] = []
  let message = ''
  for (const piece of writer(DISCORD)(nodes).split('\n').flatMap(piecesOf)) {
    if (message.length + piece.length > LONGEST_MESSAGE) {
      // A heading goes with what follows it.
      const [heading = ''] = /(?<=\n)(?:(?:#+ .*|\*\*.*\*\*)\n)+$/.exec(message) ?? []
      const carried = heading.length + piece.length > LONGEST_MESSAGE ? '' : heading
      messages.push(message.slice(0, message.length - carried.length))
      message = carried
    }
    message += `${piece}\n`
  }
  return [...messages, message].map((each) => each.trim()).filter(Boolean)
}

const CUT = '\n✂ ———————— next message ————————\n\n'

export const DISCORD_FILE = {
  between: CUT,
  write: (nodes: RootContent[]) => `${discordMessagesOf(nodes).join(`\n${CUT}`)}\n`,
}
