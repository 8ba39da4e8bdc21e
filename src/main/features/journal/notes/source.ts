// What Starlane adds to Markdown. It is read from the source text, before parsing, so that no other construct (a code
// span, a table's spare cell, a picture's caption) can carry a secret past the players' filter.
import type { Named, Ref } from '../../../core'
import { withoutSecrets } from '../../../rules/secretText'

const TYPES = 'character|ship|system|lane|note|event'

const MENTION = new RegExp(
  String.raw`\[((?:\\.|[^[\]\\\n]){0,300})\]\(((?:${TYPES}):\d{1,15})(?: "as written")?\)`,
  'g',
)

const WHOLE_REF = new RegExp(String.raw`^(?:${TYPES}):\d{1,15}$`)

export const isMentionable = (url: string): url is Ref => WHOLE_REF.test(url)

/** Marks a mention that shows the GM's own words, and not the record's present name. */
export const AS_WRITTEN = 'as written'

/** The ref makes the link. It shows the record's present name, unless it is given a label. */
export function mentionText({ ref, name }: Named, label?: string): string {
  const words = withoutSecrets(label ?? name).replace(/[\\`*_[\]<>&|~%]/g, '\\$&')
  return label === undefined ? `[${words}](${ref})` : `[${words}](${ref} "${AS_WRITTEN}")`
}

export const refsIn = (text: string): Ref[] => [...new Set([...text.matchAll(MENTION)].map((found) => found[2] as Ref))]

export const withoutMentions = (text: string, gone: (ref: Ref) => boolean): string =>
  text.replace(MENTION, (whole, _name, ref: Ref) => (gone(ref) ? '' : whole))

/** The words of a text, secret ones included, without parsing it. For the GM only. */
export const plainTextOf = (body: string): string =>
  body
    .replace(/\]\((?:picture:[0-9a-f]{64}|[a-z]+:\d{1,15})\)/g, ']')
    .replace(/\\([!-/:-@[-`{-~])|%%|\[!secret\]|!\[|^(?:[ \t>#]|[-+] (?:\[[ x]\])?)+|[*`~[\]]|\b_|_\b/gim, '$1')
    .replace(/\s+/g, ' ')
    .trim()
