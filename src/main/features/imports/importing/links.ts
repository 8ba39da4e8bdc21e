// A vault's links and pictures, turned into Starlane's.
import { posix } from 'node:path'
import type { Named } from '../../../core'
import { mentionText } from '../../journal/notes'

/** Code comes first, so that a link inside it is left alone. */
const LINKS =
  /```[^]*?(?:```|$)|`[^`\n]{1,500}`|(!?)\[\[([^[\]\n]{1,500})\]\]|(!?)\[([^[\]\n]{0,500})\]\(<?([^()<>\n]{1,500}?)>?(?: "[^"\n]{0,200}")?\)/g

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

/** Puts what `by` gives in the place of each link into the vault. Where it gives nothing, the link's words stay. */
export const replaceLinks = (body: string, by: (link: Link) => string | undefined): string =>
  body.replace(LINKS, (whole, wikiBang?: string, wiki?: string, bang?: string, text?: string, url?: string) => {
    if (wiki === undefined && (url === undefined || /^[a-z][a-z\d+.-]*:/i.test(url))) return whole
    // In a table the bar is escaped.
    const [address = '', label] = wiki?.split(/\\?\|/) ?? [decoded(url ?? ''), text]
    const target = address.split('#')[0]!.trim()
    return by({ target, label, embeds: Boolean(wikiBang || bang) }) ?? (label || target || address)
  })

/** A mention shows its record's present name, so a label that says something else is kept beside it. */
export function mentionWith(record: Named, { target, label }: Link): string {
  const says = (name: string) => label?.trim().toLowerCase() === name.toLowerCase()
  return !label?.trim() || says(record.name) || says(target) ? mentionText(record) : `${label} (${mentionText(record)})`
}

/** The ways in which a link from one file may name another: beside it, from the top, or by its name alone. */
export const spellingsOf = (target: string, from: string): string[] =>
  [posix.join(posix.dirname(from), target), target.replace(/^\//, ''), posix.basename(target)].map((path) =>
    path.replace(/\.(md|markdown)$/i, ''),
  )
