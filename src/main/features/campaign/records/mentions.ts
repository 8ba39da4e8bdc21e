// A mention is a Markdown link whose address is a ref. It is read from the source text, before any parsing, so that no
// other construct (a code span, a table's spare cell, a picture's caption) can carry a name past the players' filter.
import { type Named, type Ref, say, type Sentence } from '../../../core'
import { AS_WRITTEN, MENTION, unescaped } from '../../../rules/mentionPattern'
import { splitSecrets, withoutSecrets } from '../../../rules/secretText'
import { tidyRef, typeOf } from './recordType'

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
      words: unescaped(words),
      asWritten: title !== undefined,
      opensSentence: SENTENCE_START.test(before),
    })
  })
}

/** The record of each mention, once for each time that it is mentioned. */
export const refsIn = (text: string): Ref[] =>
  [...text.matchAll(MENTION)].map(([, , ref = '']) => tidyRef(ref)).filter(isMentionable)

/** Marks where each mention stood. It is a noncharacter, which no text has a use for. */
const CUT = '\uFDD0'

/**
 * Plain text as the GM reads it, with each mention as its record. One in a secret passage is only words, since a
 * passage must stay in one piece to be shown as secret.
 */
export function linked(text: string, nameOf = (mention: Mention) => mention.words): Sentence {
  if (!text.includes('](')) return say`${text}`
  const parts = splitSecrets(text.replaceAll(CUT, '')).flatMap((piece): Sentence => {
    if (piece.secret) return [replaceMentions(piece.text, nameOf)]
    const records: Named[] = []
    const cut = replaceMentions(piece.text, (mention) => {
      records.push({ ref: mention.ref, name: nameOf(mention) })
      return CUT
    })
    return cut.split(CUT).flatMap((words, index) => say`${words}${records[index]}`)
  })
  return say`${parts}`
}

/** The same for each stretch of text in a sentence. */
export const withMentions = (sentence: Sentence): Sentence =>
  sentence.flatMap((part) => (typeof part === 'string' ? linked(part) : part))
