// Finds where one stat block ends and the next begins.
import { cleanName, couldBeName } from './heading'
import type { Label } from './labels'
import { has, type Line } from './lines'

export interface Block {
  name?: string
  /** What came before the first block of a text. */
  preamble: Line[]
  lines: Line[]
  /** A droid's short protocol format, which repeats its block. */
  appendix: Line[]
}

/** A block prints each of these once. */
const CORE: Label[] = ['maxHp', 'threshold', 'reflex', 'fortitude', 'will']

/** What may stand between a block's name and its defenses. */
const OPENING: Label[] = ['section', 'initiative', 'perception', 'otherPhrase', 'otherNumber', 'immune', 'darkSide']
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
  core: Set<Label>
  /** It opens with a title or a line of size and classes. */
  headed: boolean
  built: boolean
}

/** The line that names the block of which `at` is an early line, going back no further than `floor`. */
function nameAbove(lines: Line[], at: number, floor: number): number | undefined {
  for (let index = at - 1; index >= Math.max(floor, at - LOOK_BACK); index--) {
    const line = lines[index]!
    if (!line.text || line.title?.name === '') continue
    if (has(line, ...OPENING, ...DETAILS)) continue
    if (!lines[at]!.build && /^[\w ]{1,20}: /.test(line.text) && !line.fields.length) continue
    const labelled = line.fields.length > 0 && (!lines[at]!.build || /[:,+]| \d/.test(line.text))
    return couldBeName(line.text) && !labelled && !line.build ? index : undefined
  }
  return undefined
}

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
      const above = named && !line.build ? undefined : nameAbove(lines, index, floor)
      const name = above === undefined ? named : lines[above]!.text
      if (above !== undefined) lines[above]!.fields = []
      part = { start: above ?? index, name: name && cleanName(name), core: new Set(), headed, built: false }
      parts.push(part)
    }
    part.built ||= Boolean(line.build && !line.title)
    for (const each of core) part.core.add(each)
    if (core.length || headed) floor = index + 1
  })
  return parts
}

const isBlock = ({ core, headed, built }: Part) => core.size >= (built ? 1 : headed ? 2 : 3)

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
    if (!last.headed && part.headed) Object.assign(last, { headed: true, name: part.name ?? last.name })
    last.built ||= part.built
    for (const label of part.core) last.core.add(label)
  })
  const found = blocks.filter((block) => isBlock(block) || (block.core.has('maxHp') && block.core.size > 1))
  const [first] = found
  if (first) {
    first.preamble = lines.slice(0, first.start)
    first.name ||= parts.findLast((part) => part.start < first.start && part.name)?.name
  }
  return found
}
