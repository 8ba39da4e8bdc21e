// What Starlane adds to Markdown. It is read from the source text, before parsing, so that no other construct (a code
// span, a table's spare cell, a picture's caption) can carry a secret past the players' filter.
import type { Named, Ref } from '../../../core'

const TYPES = 'character|ship|system|lane|note|event'

const MENTION = new RegExp(String.raw`\[((?:\\.|[^[\]\\\n]){0,300})\]\(((?:${TYPES}):\d{1,15})\)`, 'g')

const WHOLE_REF = new RegExp(String.raw`^(?:${TYPES}):\d{1,15}$`)

export const isMentionable = (url: string): url is Ref => WHOLE_REF.test(url)

/** The ref makes the link. The name is read only once the record is gone. */
export const mentionText = ({ ref, name }: Named): string => `[${name.replace(/[\\`*_[\]<>&|~%]/g, '\\$&')}](${ref})`

export const refsIn = (text: string): Ref[] => [...new Set([...text.matchAll(MENTION)].map((found) => found[2] as Ref))]

export const withoutMentions = (text: string, gone: (ref: Ref) => boolean): string =>
  text.replace(MENTION, (whole, _name, ref: Ref) => (gone(ref) ? '' : whole))

/** An unclosed passage runs to the end of the text. */
const FENCED = /%%[^]*?(?:%%|$)/g

/** A callout runs to the next blank line. */
const CALLOUT = />[ \t]*\[!secret\][^]*?(?=\n[ \t]*\r?\n|$)/gi

/** The text with each secret passage replaced. Passages that overlap count as one. */
export function replaceSecrets(text: string, by: (passage: string) => string): string {
  const found = [...text.matchAll(FENCED), ...text.matchAll(CALLOUT)].sort((a, b) => a.index - b.index)
  const spans: { from: number; to: number }[] = []
  for (const { index: from, 0: passage } of found) {
    const last = spans.at(-1)
    const to = from + passage.length
    if (last && from < last.to) last.to = Math.max(last.to, to)
    else spans.push({ from, to })
  }
  const parts = spans.map(({ from, to }, i) => text.slice(spans[i - 1]?.to ?? 0, from) + by(text.slice(from, to)))
  return parts.join('') + text.slice(spans.at(-1)?.to ?? 0)
}

/** A secret passage without the marks that make it one. */
export function insideOf(passage: string): string {
  const unquoted = passage.startsWith('>') ? passage.replace(/^[ \t]*> ?/gm, '') : passage
  return unquoted.replace(/%%|\[!secret\][+-]?/gi, '').trim()
}

/** The words of a text, secret ones included, without parsing it. For the GM only. */
export const plainTextOf = (body: string): string =>
  body
    .replace(/\]\((?:picture:[0-9a-f]{64}|[a-z]+:\d{1,15})\)/g, ']')
    .replace(/\\([!-/:-@[-`{-~])|%%|\[!secret\]|!\[|^(?:[ \t>#]|[-+] (?:\[[ x]\])?)+|[*`~[\]]|\b_|_\b/gim, '$1')
    .replace(/\s+/g, ' ')
    .trim()
