// Reads a folder of Markdown files, such as an Obsidian vault, as notes and as write-ups of game sessions.
import { posix } from 'node:path'
import { input } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { folded } from '../../../rules/words'
import type { Source } from '../files'
import { NOTE_KINDS } from '../../journal/notes'

export interface WriteUp {
  number: number
  title: string
  /** The real date, in milliseconds, where the file gives one. */
  playedOn: number | null
  /** The game date as it is written there. */
  gameDate: string | null
  body: string
  warnings: string[]
}

export interface VaultPage {
  source: string
  within: string
  title: string
  /** Every name by which a link may reach it. */
  aliases: string[]
  kind: (typeof NOTE_KINDS)[number]
  tags: string[]
  body: string
  /** Where there are any, the file is these and not a note. */
  writeUps: WriteUp[]
}

type ReadYaml = (text: string) => unknown

function splitFrontMatter(text: string, readYaml: ReadYaml): { fields: Map<string, unknown>; body: string } {
  const [whole, yaml] = /^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/.exec(text) ?? []
  try {
    const fields = yaml === undefined ? undefined : readYaml(yaml)
    if (!whole || !fields || typeof fields !== 'object') return { fields: new Map(), body: text }
    const spelled = Object.entries(fields).map(
      ([key, value]) => [key.toLowerCase().replace(/[^a-z]/g, ''), value] as const,
    )
    return { fields: new Map(spelled), body: text.slice(whole.length) }
  } catch {
    // Two rules with prose between them are not front matter.
    return { fields: new Map(), body: text }
  }
}

const listIn = (value: unknown): string[] =>
  (Array.isArray(value) ? value : String(value ?? '').split(','))
    .map((each) =>
      String(each ?? '')
        .replace(/^\s*#/, '')
        .trim()
        .slice(0, input.LIMITS.name),
    )
    .filter(Boolean)

const KIND_WORDS = {
  place: /\b(place|location|planet|world)s?\b/,
  faction: /\b(faction|organi[sz]ation)s?\b/,
  plot: /\b(plot|quest|arc)s?\b/,
  handout: /\bhandouts?\b/,
}

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?'
const REAL_DATE = new RegExp(
  `(\\d{4})[-./](\\d\\d?)[-./](\\d\\d?)|(\\d\\d?)[-./](\\d\\d?)[-./](\\d{4})|\\b(${MONTH} \\d\\d?(?:st|nd|rd|th)?,? \\d{4}|\\d\\d?(?:st|nd|rd|th)? ${MONTH},? \\d{4})`,
  'i',
)

/** Noon, so that no time zone moves it to another day. */
function realDateIn(text: string, warnings: string[]): number | null {
  const [whole, isoYear, isoMonth, isoDay, first, second, year, spelled] = REAL_DATE.exec(text) ?? []
  if (!whole) return null
  const a = Number(first)
  const b = Number(second)
  if (year && a !== b && a <= 12 && b <= 12) {
    warnings.push(
      `${whole} could be day first or month first. Write it as year-month-day, or set the date in the Journal.`,
    )
    return null
  }
  const [month, day] = isoYear ? [Number(isoMonth), Number(isoDay)] : a > 12 ? [b, a] : [a, b]
  const date = spelled
    ? new Date(`${spelled.replace(/(\d)(?:st|nd|rd|th)/i, '$1')} 12:00`)
    : new Date(Number(isoYear ?? year), month - 1, day, 12)
  if (date.getTime() >= 0 && (spelled || (date.getMonth() === month - 1 && date.getDate() === day)))
    return date.getTime()
  warnings.push(`${whole} is not a date.`)
  return null
}

const SESSION = /\bsession[ _-]?(?:#|no\.? ?)?(\d{1,5})(?!\d|[-./]\d\d?[-./]\d)/i

function writeUp(heading: string, body: string, fields = new Map<string, unknown>()): WriteUp {
  const warnings: string[] = []
  const top = body.slice(0, 600)
  const labelled = (label: string) =>
    new RegExp(`^[ \\t>*_-]{0,8}${label}[*_ ]{0,4}:[*_: ]{0,5}(.+)$`, 'im').exec(top)?.[1]?.trim()
  const dated = [fields.get('date'), fields.get('played'), heading, labelled('(?:real date|date|played(?: on)?)')].find(
    (text) => REAL_DATE.test(String(text)),
  )
  const playedOn = realDateIn(String(dated ?? ''), warnings)
  if (!dated) warnings.push('It gives no date, so today’s is used.')
  const gameDate = fields.get('gamedate') ?? fields.get('ingamedate') ?? labelled('(?:in[- ])?game date')
  const title = heading
    .replace(SESSION, '')
    .replace(REAL_DATE, '')
    .replace(/\(\s*\)/, '')
    .replace(/^[\s:–—_.,-]+/, '')
    .replace(/(?<![\s:–—_,-])[\s:–—_,-]+$/, '')
  const number = Number(SESSION.exec(heading)?.[1] ?? fields.get('session'))
  return {
    number,
    title: (
      title ||
      String(fields.get('title') ?? '')
        .replace(SESSION, '')
        .trim()
    ).slice(0, input.LIMITS.line),
    playedOn,
    gameDate: gameDate == null ? null : String(gameDate),
    body: body.trim(),
    warnings,
  }
}

/** A file is one write-up by its name or its front matter, or several by its headings. */
function writeUpsIn(name: string, title: string, body: string, fields: Map<string, unknown>): WriteUp[] {
  const headings = [...body.matchAll(/^#{1,3} +(.{1,500})$/gm)].filter(
    ([, text = '']) => SESSION.exec(text)?.index === 0,
  )
  if (headings.length > 1) {
    // Whatever stands above the first heading goes with it.
    const preface = body.slice(0, headings[0]!.index)
    return headings.map(({ index, 0: line, 1: text = '' }, at) =>
      writeUp(text, body.slice(index + line.length, headings[at + 1]?.index) + (at ? '' : `\n\n${preface}`)),
    )
  }
  const numbered = /^\d{1,5}$/.test(String(fields.get('session')))
  // A note that only mentions a session in its name, such as "Ideas for session 4", is a note.
  const isNamed = (text: string) => SESSION.exec(text.replace(REAL_DATE, '').replace(/^[\s_-]+/, ''))?.index === 0
  const heading = [
    headings[0] && body.trimStart().startsWith(headings[0][0]) ? headings[0][1] : undefined,
    title,
    name,
  ].find((text) => text && isNamed(text))
  if (!heading && !numbered) return []
  if (!fields.has('date') && REAL_DATE.test(name)) fields.set('date', name)
  return [
    writeUp(
      heading ?? title,
      headings[0] && heading === headings[0][1] ? body.replace(headings[0][0], '') : body,
      fields,
    ),
  ]
}

export function readPage({ source, within, text }: Source, readYaml: ReadYaml): VaultPage {
  // Text copied from a web page has hard spaces, which would hide its headings and its front matter.
  const plain = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ')
  const { fields, body } = splitFrontMatter(plain, readYaml)
  const name = posix.parse(within).name
  const title = (String(fields.get('title') ?? '').trim() || name).replace(/\s+/g, ' ').slice(0, input.LIMITS.name)
  const inline = [...body.matchAll(/(?<=^|\s)#(\p{L}[\p{L}\p{N}_/-]{0,60})/gu)].map(([, tag = '']) => tag)
  const tags = [...new Set([...listIn(fields.get('tags') ?? fields.get('tag')), ...inline])].slice(0, 50)
  const hints = folded([fields.get('kind'), fields.get('type'), posix.dirname(within), ...tags].join(' '))
  const kind = NOTE_KINDS.find((each) => each !== 'other' && KIND_WORDS[each].test(hints)) ?? 'other'
  const writeUps = writeUpsIn(name, title, body, fields)
  if ((writeUps.length ? writeUps : [{ body }]).some((part) => part.body.length > input.LIMITS.prose)) {
    throw new Refusal('A note or a write-up can be at most 200,000 characters. Split the file.')
  }
  const aliases = [
    within.replace(/\.[^./]+$/, ''),
    name,
    title,
    ...listIn(fields.get('aliases') ?? fields.get('alias')),
  ]
  return { source, within, title, aliases, kind, tags, body: body.trim(), writeUps }
}
