// Reads one Markdown file of a vault, as a note or as write-ups of game sessions.
import { posix, resolve, sep } from 'node:path'
import { input } from '../../../core'
import { Refusal } from '../../../rules/refusal'
import { withoutSecrets } from '../../../rules/secretText'
import { folded } from '../../../rules/words'
import { NOTE_KINDS } from '../../journal/notes'
import { masked, type Source } from '../files'
import { fieldKey, fieldsCallout, listIn, type ReadYaml, splitFrontMatter } from './frontMatter'
import { hashOf, type Origin } from './origins'
import { type WriteUp, writeUpsIn } from './writeUps'

export interface VaultPage extends Origin {
  source: string
  title: string
  /** Its path, its file's name and its title: a link may reach it by any. */
  names: string[]
  /** Its other names, from the front matter. */
  aliases: string[]
  kind: (typeof NOTE_KINDS)[number]
  tags: string[]
  body: string
  /** The front matter that a note has no other place for, as Markdown. */
  otherFields: string
  /** Where there are any, the file is these and not a note. */
  writeUps: WriteUp[]
}

const KIND_WORDS = {
  place: /\b(place|location|planet|world)s?\b/,
  faction: /\b(faction|organi[sz]ation)s?\b/,
  plot: /\b(plot|quest|arc)s?\b/,
  handout: /\bhandouts?\b/,
}

const FIELDS_READ = ['title', 'tags', 'tag', 'aliases', 'alias', 'kind', 'type']

const INLINE_TAG = /(?<=^|\s)#(\p{L}[\p{L}\p{N}_/-]{0,60})/gu

export const withoutExtension = (path: string): string => path.replace(/\.[^./]+$/, '')

export function readPage({ source, within, text }: Source, readYaml: ReadYaml): VaultPage {
  // Text copied from a web page has hard spaces, which would hide its headings and its front matter.
  const plain = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ')
  const { fields, written, body } = splitFrontMatter(plain, readYaml)
  const name = posix.parse(within).name
  const title = (String(fields.get('title') ?? '').trim() || name).replace(/\s+/g, ' ').slice(0, input.LIMITS.name)
  const inlineTags = [...masked(body).matchAll(INLINE_TAG)].map(([, tag = '']) => tag)
  const tags = [...new Set([...listIn(fields.get('tags') ?? fields.get('tag')), ...inlineTags])].slice(0, 50)
  const folders = withoutSecrets(posix.dirname(within))
  const hints = folded([fields.get('kind'), fields.get('type'), folders, ...tags].join(' '))
  const writeUps = writeUpsIn(name, title, body, fields)
  if ((writeUps.length ? writeUps : [{ body }]).some((part) => part.body.length > input.LIMITS.prose)) {
    throw new Refusal('A note or a write-up can be at most 200,000 characters. Split the file.')
  }
  return {
    source,
    folder: resolve(source).replaceAll(sep, '/').slice(0, -within.length),
    within,
    // Empty files are all alike, so only its name tells one from another.
    fileHash: hashOf(plain.trim() || name),
    title,
    names: [withoutExtension(within), name, withoutSecrets(name), title],
    aliases: listIn(fields.get('aliases') ?? fields.get('alias')),
    kind: NOTE_KINDS.find((each) => each !== 'other' && KIND_WORDS[each].test(hints)) ?? 'other',
    tags,
    body: body.trim(),
    otherFields: fieldsCallout(written.filter(([field]) => !FIELDS_READ.includes(fieldKey(field)))),
    writeUps,
  }
}
