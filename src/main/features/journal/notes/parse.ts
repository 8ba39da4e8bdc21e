// The parser takes quadratic time on some text, so it is given short runs of blocks, and an allowance for each page.
import type { RootContent } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'
import { replaceMentions } from '../../campaign/records'
import { type Run, runsOf } from './runs'

/** These stay as the text that was typed. */
const UNREAD = [
  'htmlFlow',
  'htmlText',
  'definition',
  'autolink',
  'emailAutolink',
  'protocolAutolink',
  'wwwAutolink',
  'gfmFootnoteDefinition',
  'gfmFootnoteCall',
  'gfmPotentialFootnoteCall',
]

const parse = (text: string): RootContent[] =>
  fromMarkdown(text, {
    extensions: [gfm(), { disable: { null: UNREAD } }],
    // The one transform makes links of bare addresses.
    mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
  }).children

const ALLOWANCE = 6_000_000
const DEEPLY_NESTED = /^(?:[ \t]{0,8}(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){24}/m

/** Plain words in bold or in a link are closed at once, so their marks count as one. */
const MARKS =
  /\*\*\p{L}[\p{L}\p{N} ’'-]{0,80}(?<! )\*\*|\[[^[\]*_\n]{1,80}\]\([a-z]+:\d+\)|[*_[\]~`|>\\&\n]|[-+.)][ \t](?=[-+\d])/gu

function costOf(text: string): number {
  const marks = text.match(MARKS)?.length ?? 0
  return marks ** 2 + 100 * marks + 2000
}

/** A page is read again after many commands, and an edit changes few of its runs. */
const parsed = new Map<string, RootContent[]>()

function parseOnce(text: string): RootContent[] {
  if (parsed.size > 1000) parsed.clear()
  return parsed.get(text) ?? parsed.set(text, parse(text)).get(text)!
}

const paragraphOf = (value: string): RootContent => ({ type: 'paragraph', children: [{ type: 'text', value }] })

const TANGLED: RootContent = {
  type: 'paragraph',
  children: [
    {
      type: 'emphasis',
      children: [{ type: 'text', value: 'What follows is too long or tangled to format, and is shown as typed. ' }],
    },
  ],
}

/** The block that ends one run and the one that opens the next, as the one list or table that they were. */
function rejoined(last: RootContent | undefined, next: RootContent | undefined, run: Run): RootContent | undefined {
  if (run.continues === 'table' && last?.type === 'table' && next?.type === 'table')
    return { ...last, children: [...last.children, ...next.children.slice(1)] }
  if (run.continues === 'list' && last?.type === 'list' && next?.type === 'list')
    return {
      ...last,
      spread: last.spread || next.spread || run.afterBlank,
      children: [...last.children, ...next.children],
    }
}

/** Parses the parts of one page. What is too tangled to parse quickly stays text, and says so. Never change the nodes. */
export function pageParser(): (text: string) => RootContent[] {
  let left = ALLOWANCE

  function isTableHead(lines: string): boolean {
    if (costOf(lines) > left) return false
    left -= costOf(lines)
    return parseOnce(lines)[0]?.type === 'table'
  }

  return (text) => {
    const blocks: RootContent[] = []
    let inTangle = false
    for (const run of runsOf(text, isTableHead)) {
      const source = run.tableHead + run.text
      const cost = costOf(source)
      if (cost > left || DEEPLY_NESTED.test(source)) {
        if (!inTangle) blocks.push(TANGLED)
        blocks.push(paragraphOf(replaceMentions(run.text.trim(), ({ words }) => words)))
        inTangle = true
        continue
      }
      left -= cost
      inTangle = false
      const nodes = parseOnce(source)
      const whole = rejoined(blocks.at(-1), nodes[0], run)
      if (whole) blocks.splice(-1, 1, whole, ...nodes.slice(1))
      else blocks.push(...nodes)
    }
    return blocks
  }
}
