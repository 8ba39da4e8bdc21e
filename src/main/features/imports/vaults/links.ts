// Finds a vault's links and embedded pictures in a text.
import { posix } from 'node:path'
import { isEqual } from 'es-toolkit'
import { folded } from '../../../rules/words'
import { masked } from '../files'

const CODE = /```[^]*?(?:```|$)|`[^`\n]{1,500}`/
const WIKI_LINK = /!?\[\[(?<wiki>[^[\]\n]{1,500})\]\]/
const MARKDOWN_LINK =
  /!?\[(?<text>[^[\]\n]{0,500})\]\(<?(?<url>(?:[^()<>\n]|\([^()<>\n]{0,200}\)){1,500}?)>?(?: "[^"\n]{0,200}")?\)/

/** Code comes first, so that a link inside it is left alone. */
const LINKS = new RegExp([CODE, WIKI_LINK, MARKDOWN_LINK].map(({ source }) => source).join('|'), 'g')

const SECRET_MARKS = /%%|<!--|-->|\[!secret\]/gi

export interface Link {
  target: string
  label?: string
  embeds: boolean
}

function decoded(url: string): string {
  try {
    return decodeURIComponent(url)
  } catch {
    return url
  }
}

/** Nothing, where the address leads out of the vault. */
function pathIn(url: string): string | undefined {
  if (url.startsWith('obsidian://')) return URL.parse(url)?.searchParams.get('file') ?? undefined
  return /^[a-z][a-z\d+.-]*:/i.test(url) ? undefined : decoded(url)
}

/** Cuts a link's words at their first secret mark. */
function cutAtMark(words: string): { before: string; rest: string } {
  const at = words.search(SECRET_MARKS)
  return at < 0 ? { before: words, rest: '' } : { before: words.slice(0, at), rest: words.slice(at) }
}

/** `secretPart` is whatever of the link must stay as it was typed for its passage to hold. */
function readLink({ 0: whole, groups = {} }: RegExpExecArray) {
  // In a table the bar is escaped.
  const [path, ...labels] = groups.wiki?.split(/\\?\|/) ?? [groups.url && pathIn(groups.url), groups.text]
  if (path === undefined) return undefined
  const address = cutAtMark(path)
  const label = cutAtMark(labels.join('|'))
  const target = address.before.split('#')[0]!.trim()
  // A label that follows a mark may be inside the passage.
  const labelIsSecret = groups.wiki !== undefined && address.rest !== ''
  const link: Link = {
    target,
    label: labelIsSecret ? undefined : label.before.trim() || undefined,
    embeds: whole.startsWith('!'),
  }
  const secretPart = labelIsSecret ? address.rest + labels.join('|') : label.rest + address.rest
  return { link, words: link.label ?? (target || address.before), secretPart }
}

/**
 * Puts what `by` gives in the place of each link into the vault. Where it gives nothing, the link's words stay. The
 * name of a missing picture was never meant to be read, so it stays as a secret passage.
 */
export function replaceLinks(body: string, by: (link: Link) => string | undefined): string {
  const open = masked(body)
  let replaced = ''
  let end = 0
  for (const match of body.matchAll(LINKS)) {
    const read = readLink(match)
    if (!read) continue
    const { link, words, secretPart } = read
    // Any change to the marks would open a passage up.
    if (!isEqual(secretPart.match(SECRET_MARKS), match[0].match(SECRET_MARKS))) continue
    const hides = link.embeds && !secretPart && open[match.index] !== ' '
    replaced += body.slice(end, match.index) + (by(link) ?? (hides ? `%% ${link.target} %%` : words)) + secretPart
    end = match.index + match[0].length
  }
  return replaced + body.slice(end)
}

/** The ways in which a link from one file may name another: beside it, from the top, or by its name alone. */
const spellingsOf = (target: string, from: string): string[] =>
  [posix.join(posix.dirname(from), target), target.replace(/^\//, ''), posix.basename(target)].map((path) =>
    path.replace(/\.(md|markdown)$/i, ''),
  )

/** Looks up what a link leads to by any of its spellings. Where two things share one, the first keeps it. */
export function finder<T>(entries: [spelling: string, T][]) {
  const byName = new Map(entries.toReversed().map(([spelling, item]) => [folded(spelling), item]))
  return ({ target }: Link, from: string): T | undefined =>
    target ? spellingsOf(target, from).flatMap((spelling) => byName.get(folded(spelling)) ?? [])[0] : undefined
}
