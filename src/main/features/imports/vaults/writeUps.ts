// Finds the write-ups of game sessions in a file. Nothing inside a secret passage is a heading, a title or a date.
import { input } from '../../../core'
import { withoutSecrets } from '../../../rules/secretText'
import { joinTexts, masked, passagesIn } from '../files'
import type { Fields } from './frontMatter'
import { REAL_DATE, realDateIn } from './realDates'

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

const SESSION = /\bsession[ _-]?(?:#|no\.? ?)?(\d{1,5})(?!\d|[-./]\d\d?[-./]\d)/i

/** `heading` holds no secret passage. */
function writeUp(heading: string, body: string, fields: Fields = new Map()): WriteUp {
  const warnings: string[] = []
  const top = masked(body).replace(/ +/g, ' ').slice(0, 600)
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
    )
      .replace(/\s+/g, ' ')
      .slice(0, input.LIMITS.line),
    playedOn,
    gameDate: gameDate == null ? null : String(gameDate),
    body: body.trim(),
    warnings,
  }
}

interface Heading {
  from: number
  to: number
  words: string
}

function sessionHeadings(body: string): Heading[] {
  return [...masked(body).matchAll(/^#{1,3} (.+)$/gm)]
    .map(({ index, 0: line, 1: words = '' }) => ({
      from: index,
      to: index + line.length,
      words: words.replace(/\s+/g, ' ').trim(),
    }))
    .filter(({ words }) => words.length <= 500 && SESSION.exec(words)?.index === 0)
}

/** The text below a heading, after any secret passages that were part of the heading. */
const textUnder = (body: string, { from, to }: Heading, end?: number): string =>
  joinTexts([...passagesIn(body.slice(from, to)), body.slice(to, end).replace(/^\n+/, '')])

/** A note that only mentions a session in its name, such as "Ideas for session 4", is a note. */
const namesSession = (text: string) => SESSION.exec(text.replace(REAL_DATE, '').replace(/^[\s_-]+/, ''))?.index === 0

/** A file is one write-up by its name or its front matter, or several by its headings. */
export function writeUpsIn(fileName: string, title: string, body: string, fields: Fields): WriteUp[] {
  const headings = sessionHeadings(body)
  const [first] = headings
  const preface = body.slice(0, first?.from).trim()
  if (headings.length > 1) {
    // Whatever stands above the first heading goes with it.
    return headings.map((heading, at) =>
      writeUp(
        heading.words,
        joinTexts([textUnder(body, heading, headings[at + 1]?.from).trimEnd(), at ? '' : preface]),
      ),
    )
  }

  const name = withoutSecrets(fileName)
  const dated = !fields.has('date') && REAL_DATE.test(name) ? new Map([...fields, ['date', name]]) : fields
  if (first && !withoutSecrets(preface))
    return [writeUp(first.words, joinTexts([preface, textUnder(body, first)]), dated)]

  const numbered = /^\d{1,5}$/.test(String(fields.get('session')))
  const heading = [withoutSecrets(title), name].find(namesSession)
  if (!heading && !numbered) return []
  return [writeUp(heading ?? withoutSecrets(title), joinTexts([body, ...passagesIn(fileName)]), dated)]
}
