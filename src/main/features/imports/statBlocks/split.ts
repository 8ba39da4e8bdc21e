// Finds where one stat block ends and the next begins.
import { cleanName, couldBeName } from './heading'
import type { Label } from './labels'
import { has, type Line } from './lines'
import { fontSizeOf, isHeading } from './markup'

export interface Block {
  name?: string
  /** The name stood apart from the block, or among other lines that could be it. */
  guessed?: boolean
  /** What came before the first block of a text. */
  preamble: Line[]
  lines: Line[]
  /** What follows and would mislead: a droid's protocol format, a plan of levels, or replies on a forum. */
  appendix: Line[]
}

/** A block prints each of these once. */
const CORE: Label[] = ['maxHp', 'threshold', 'reflex', 'fortitude', 'will']

/** What may stand between a block's name and its defenses. */
const OPENING: Label[] = [
  'section',
  'initiative',
  'perception',
  'otherPhrase',
  'otherNumber',
  'grapple',
  'flatFooted',
  'immune',
  'languages',
  'darkSide',
]
const DETAILS: Label[] = [
  'destinyPoints',
  'classes',
  'size',
  'level',
  'challenge',
  'str',
  'dex',
  'con',
  'int',
  'wis',
  'cha',
]

const LOOK_BACK = 24

const coreOf = (line: Line) => CORE.filter((label) => has(line, label))

interface Part {
  start: number
  name?: string
  guessed?: boolean
  core: Set<Label>
  /** It opens with a title or a line of size and classes. */
  headed: boolean
  built: boolean
}

/** Where the block starts of which `at` is an early line, and whether a name stands there. */
function openingAbove(lines: Line[], at: number, floor: number): { start: number; named: boolean } {
  let start = at
  for (let index = at - 1; index >= Math.max(floor, at - LOOK_BACK); index--) {
    const line = lines[index]!
    if (has(line, ...OPENING, ...DETAILS)) start = index
    if (start === index || !/\p{L}/u.test(line.text) || line.title?.name === '') continue
    if (/^[\w ]{1,20}: /.test(line.text) && !line.fields.length) continue
    // Above a line of size and type, `Melee Droid` is a name.
    const labelled = line.fields.length > 0 && (!lines[at]!.build || /[:;,+]|\bx?\d/i.test(line.text))
    return couldBeName(line.text) && !labelled && !line.build ? { start: index, named: true } : { start, named: false }
  }
  return { start, named: false }
}

/** A ship's own name may stand above its model's, in larger type. */
const outranks = (above: Line | undefined, line: Line) =>
  above && !above.fields.length && couldBeName(above.text) && fontSizeOf(above.source) > fontSizeOf(line.source)

const headingAbove = (lines: Line[], at: number, floor: number) =>
  lines
    .slice(Math.max(floor, at - LOOK_BACK), at)
    .findLast((line) => isHeading(line.source) && !line.fields.length && !line.build && couldBeName(line.text))

/** Cuts at every heading and wherever a number comes round again. Some cuts are false, and are mended later. */
function partsOf(lines: Line[]): Part[] {
  const parts: Part[] = [{ start: 0, core: new Set(), headed: false, built: false }]
  let floor = 0
  lines.forEach((line, index) => {
    let part = parts.at(-1)!
    const core = coreOf(line)
    const label = line.fields[0]?.label === 'name' ? line.fields[0].value : undefined
    const named = line.build?.level ? undefined : line.title?.name || label
    const near = part.headed && !part.core.size && index - part.start <= LOOK_BACK
    const headed = Boolean(named || (line.build && (!near || part.built)))
    if (headed || core.some((each) => part.core.has(each)) || (core.length && !part.headed && !part.core.size)) {
      const opening = named && !line.build ? { start: index, named: false } : openingAbove(lines, index, floor)
      let { start } = opening
      let name = opening.named ? lines[start]!.text : named
      if (opening.named) lines[start]!.fields = []
      if (name && start > floor && outranks(lines[start - 1], lines[start]!)) name = lines[--start]!.text
      const guess = name ? undefined : headingAbove(lines, start, floor)?.text
      name ??= guess
      // With no title or type line to go by, the last of several short lines may be a species or a class.
      const rival = !headed && opening.named && start > floor ? lines[start - 1] : undefined
      const guessed = Boolean(guess || (rival && !rival.fields.length && couldBeName(rival.text)))
      part = { start, name: name && cleanName(name), guessed, core: new Set(), headed, built: false }
      parts.push(part)
    }
    part.built ||= Boolean(line.build && !line.title)
    for (const each of core) part.core.add(each)
    if (core.length || headed) floor = index + 1
  })
  return parts
}

const isBlock = ({ core, headed, built }: Part) => core.size >= (built ? 1 : headed ? 2 : 3)

const AFTERMATH = /^(?:level|lvl) (?:1:? [a-z]|by level|breakdown|progression)|^.{1,60}\(\d{4}-\d\d-\d\d \d\d:\d\d/i

function withoutAftermath(block: Block): Block {
  const { lines } = block
  const whole = Math.max(...CORE.map((label) => lines.findIndex((line) => has(line, label))))
  const end = lines.findIndex(({ text }, index) => index > whole && AFTERMATH.test(text))
  return end < 0 ? block : { ...block, lines: lines.slice(0, end), appendix: [...lines.slice(end), ...block.appendix] }
}

export function splitBlocks(lines: Line[]): Block[] {
  const parts = partsOf(lines)
  const blocks: (Part & Block)[] = []
  parts.forEach((part, index) => {
    const own = lines.slice(part.start, parts[index + 1]?.start)
    const last = blocks.at(-1)
    const repeats = last && [...part.core].some((label) => last.core.has(label))
    const short = repeats && part.headed && !part.core.has('reflex') && last.core.has('reflex')
    const protocol =
      short && (part.name === last.name || /protocol|reference book|see also/i.test(part.name ?? 'protocol'))
    const fresh =
      !last || (repeats ? isBlock(part) || !last.headed : part.headed && last.built && part.built && part.core.size > 0)
    if (!last || (fresh && !protocol)) {
      if (last || part.core.size) return void blocks.push({ ...part, preamble: [], lines: own, appendix: [] })
      return
    }
    const into = protocol || last.appendix.length ? last.appendix : last.lines
    for (const line of own) into.push(line)
    if (!last.headed && part.headed)
      Object.assign(last, { headed: true, name: part.name ?? last.name, guessed: part.guessed })
    last.built ||= part.built
    for (const label of part.core) last.core.add(label)
  })
  const found = blocks.filter((block) => isBlock(block) || (block.core.has('maxHp') && block.core.size > 1))
  const [first] = found
  if (first) {
    first.preamble = lines.slice(0, first.start)
    const earlier = parts.findLast((part) => part.start < first.start && part.headed && part.name)
    if (earlier && (!first.name || first.guessed)) Object.assign(first, { name: earlier.name, guessed: true })
  }
  return found.map(withoutAftermath)
}
