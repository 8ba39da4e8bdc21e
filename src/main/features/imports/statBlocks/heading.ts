// The lines that open a block: `Name CL 8`, then `Medium Human noble 1/scout 5`.
import { sumBy } from 'es-toolkit'
import { type Size, SIZE_NAMES } from '../../../rules/sizes'
import { isSlip, tidy } from './labels'

const LONGEST = 200

const CHALLENGE = /[([]?\b(?:CL|challenge level)(?![a-z])[ :.]{0,2}(\d{1,2}|[?-]{0,2})(?:\/\d)?[)\]]?[ .]?$/i

const CLASSES =
  /\b(?:jedi|noble|scoundrel|scout|soldier|non-?heroic|beast|knight|master|apprentice|lord|adept|disciple|pilot|hunter|gunslinger|officer|trooper) ?\(?(?:level |lvl )?\d{1,2}\b/i

const VEHICLE =
  /\b(?:star ?fighter|fighter|transport|capital|star ?ship|ship|station|vehicle|(?:air|land)?speeder|walker|freighter|shuttle|frigate|corvette|cruiser|gunship|bomber|interceptor|dropship|yacht|carrier|emplacement)\b/i

const SENTENCE = /\b(?:is|are|was|were|the|that|have|has|can|i|my|you|to|with|for)\b|[!?]|\dd\d|\+ ?\d/i

export interface Title {
  name: string
  challenge?: number
}

export const cleanName = (text: string): string =>
  tidy(text.replace(/ (?:statistics|stats|stat block):? ?$/i, '').replace(/[ (-]{1,5}$/, '')).replace(
    /^"([^"]*)"$/,
    '$1',
  )

export function titleOf(line: string): Title | undefined {
  const match = line.length < LONGEST && CHALLENGE.exec(line)
  if (!match) return undefined
  const name = cleanName(line.slice(0, match.index))
  if (name.split(' ').length > 12 || /\b(?:is|a|an|at|about|be|around)$/.test(name)) return undefined
  return { name, challenge: /\d/.test(match[1]!) ? Number(match[1]) : undefined }
}

export function sizeOf(text: string): Size | undefined {
  const [first = '', second = ''] = text.toLowerCase().match(/[a-z]+/g) ?? []
  if (first === 'm' || first === 'med') return /^\w+(?:$| \w+:)/.test(text) ? 'Medium' : undefined
  const named = (word: string) =>
    SIZE_NAMES.find((size) => (size.length > 5 ? isSlip(word, size.toLowerCase()) : word === size.toLowerCase()))
  const size = named(first)
  const grade = size === 'Colossal' ? named(second) : undefined
  return grade && SIZE_NAMES.indexOf(grade) > SIZE_NAMES.indexOf('Colossal') ? grade : size
}

export interface Build {
  description: string
  size?: Size
  vehicle: boolean
  nature: 'living' | 'droid' | 'beast'
  level?: number
  heroic?: boolean
}

export function buildFrom(description: string): Build {
  const bare = description
    .replace(CHALLENGE, '')
    .replace(/ (?:level|lvl)(?= \d)/gi, '')
    .replace(/\((\d{1,2})\)/g, ' $1')
    .replace(/\([^()]*\)/g, ' ')
  const classes = [...bare.matchAll(/(?<![a-z-])([a-z-]{3,}) {0,3}(\d{1,2})(?=$|[ /;,.])/gi)].filter(
    ([, name]) => !/^(?:age|aged|degree|class)$/i.test(name!),
  )
  const vehicle = VEHICLE.test(description) && !CLASSES.test(description)
  return {
    description,
    size: sizeOf(description),
    vehicle,
    nature: /\bdroid\b|\b\d\w\w[- ]degree/i.test(description) ? 'droid' : /\bbeast/i.test(bare) ? 'beast' : 'living',
    level: classes.length && !vehicle ? sumBy(classes, ([, , levels]) => Number(levels)) : undefined,
    heroic: classes.length ? classes.some(([, name]) => !/heroic|beast/i.test(name!)) : undefined,
  }
}

/** The line of size, species and classes, if this is one. */
export function buildOf(line: string): Build | undefined {
  if (line.length > LONGEST || SENTENCE.test(line)) return undefined
  if (CLASSES.test(line)) return /^[^:]*$/.test(line) ? buildFrom(line) : undefined
  if (!sizeOf(line)) return undefined
  const build = buildFrom(line)
  return build.vehicle || build.level || build.nature !== 'living' || /^colossal/i.test(line) ? build : undefined
}

/** `Huge Skiff` is a size and type only where it stands between a name and the statistics. */
export const couldBeBuild = (line: string): boolean =>
  couldBeName(line) && !SENTENCE.test(line) && Boolean(sizeOf(line))

/** Short, and neither a sentence nor the heading of a forum post. */
export const couldBeName = (line: string): boolean =>
  line.length <= 100 &&
  /\p{L}/u.test(line) &&
  line.split(' ').length <= 10 &&
  !/[a-z]{3}[.!?:,]$|\d:\d\d|^\w+: |^https?:|^(?:spoiler|code|quote|stats?(?: block)?|statistics|wip)$/i.test(line)
