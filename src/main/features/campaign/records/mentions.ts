// A mention is a Markdown link whose address is a ref. It is read from the source text, before any parsing, so that no
// other construct (a code span, a table's spare cell, a picture's caption) can carry a name past the players' filter.
import type { Named, Ref } from '../../../core'
import { withoutSecrets } from '../../../rules/secretText'
import { tidyRef, typeOf } from './recordType'

/** As a link's title, it makes a mention show the GM's own words, and not the record's present name. */
export const AS_WRITTEN = 'as written'

const MENTION = new RegExp(String.raw`\[((?:\\.|[^[\]\\\n]){0,1000})\]\(([a-z]+:\d{1,15})( "${AS_WRITTEN}")?\)`, 'g')

export const isMentionable = (url: string): url is Ref => /^[a-z]+:\d{1,15}$/.test(url) && Boolean(typeOf(url)?.suggest)

/** Words that Markdown will show as they are. */
export const escaped = (words: string): string => words.replace(/[\\`*_[\]<>&|~%!]/g, '\\$&')

/** The ref makes the link. It shows the record's present name, unless it is given a label. */
export function mentionText({ ref, name }: Named, label?: string): string {
  const words = escaped(withoutSecrets(label ?? name))
  return label === undefined ? `[${words}](${ref})` : `[${words}](${ref} "${AS_WRITTEN}")`
}

export interface Mention {
  ref: Ref
  /** The words between its brackets. */
  words: string
  asWritten: boolean
  opensSentence: boolean
}

/** What stands before the first word of a sentence: the end of another, or a line's list or heading marks. */
const SENTENCE_START = /(?:[.!?]["”’]?\s+|\n[\s#>*+-]*)[*_"“]*$/

export function replaceMentions(text: string, by: (mention: Mention) => string): string {
  if (!text.includes('](')) return text
  return text.replace(MENTION, (whole, words: string, ref: string, title: string | undefined, at: number) => {
    if (!isMentionable(ref)) return whole
    const before = at < 12 ? `\n${text.slice(0, at)}` : text.slice(at - 12, at)
    return by({
      ref: tidyRef(ref),
      words: words.replace(/\\(.)/g, '$1'),
      asWritten: title !== undefined,
      opensSentence: SENTENCE_START.test(before),
    })
  })
}

/** The record of each mention, once for each time that it is mentioned. */
export const refsIn = (text: string): Ref[] =>
  [...text.matchAll(MENTION)].map(([, , ref = '']) => tidyRef(ref)).filter(isMentionable)
