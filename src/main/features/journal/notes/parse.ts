// The parser takes quadratic time on some text, so it is given short runs of blocks, and an allowance for each page.
import type { RootContent } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'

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

const RUN_LENGTH = 2000
const ALLOWANCE = 6_000_000
const DEEPLY_NESTED = /^(?:[ \t]{0,8}(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){24}/m

function costOf(run: string): number {
  const marks = run.match(/[*_[\]~`|>\\&\n]|[-+.)][ \t](?=[-+\d])/g)?.length ?? 0
  return marks ** 2 + 100 * marks + 2000
}

/** Cuts only before an unindented line that follows a blank one, outside fenced code. */
function runsOf(text: string): string[] {
  const runs: string[] = []
  let run = ''
  let fence = ''
  let afterBlank = false
  for (const line of text.split(/(?<=\n)/)) {
    if (run.length > RUN_LENGTH / 4 && afterBlank && !fence && /^\S/.test(line)) {
      if (run.length > RUN_LENGTH || !/^([-+*]|\d+[.)])\s/.test(line)) {
        runs.push(run)
        run = ''
      }
    }
    const marker = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(line.slice(0, 200))?.[1]
    if (marker && marker.startsWith(fence)) fence = fence ? '' : marker
    afterBlank = !line.trim()
    run += line
  }
  return [...runs, run]
}

/** A page is read again after many commands, and an edit changes few of its runs. */
const parsed = new Map<string, RootContent[]>()

/** Parses the parts of one page. What is too tangled to parse quickly is kept as plain text. Never change the nodes. */
export function pageParser(): (text: string) => RootContent[] {
  let left = ALLOWANCE
  return (text) =>
    runsOf(text).flatMap((run): RootContent[] => {
      const cost = costOf(run)
      if (cost > left || DEEPLY_NESTED.test(run))
        return [{ type: 'paragraph', children: [{ type: 'text', value: run.trim() }] }]
      left -= cost
      if (parsed.size > 1000) parsed.clear()
      return parsed.get(run) ?? parsed.set(run, parse(run)).get(run)!
    })
}
