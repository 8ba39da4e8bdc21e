import { folded } from '../../../rules/words'

// The look-behind starts a match only at the head of a word, which keeps this linear.
const JOINED = /(?<![\p{L}\p{N}])[\p{L}\p{N}]+(?:['’‘`ʼ-][\p{L}\p{N}]+)+/gu

/** A name such as Yag’Dhul is indexed whole and in its parts, since no tokenizer would find it by `yagdhul`. */
export const indexedWords = (text: string): string =>
  folded(
    text.replace(JOINED, (word) => {
      const parts = word.split(/[^\p{L}\p{N}]/u)
      return `${parts.join('')} ${parts.join(' ')}`
    }),
  )

const MOST_WORDS = 12

export const queryWords = (typed: string): string[] =>
  [...new Set(folded(typed).match(/[\p{L}\p{N}]+/gu))].slice(0, MOST_WORDS)

/** Every word, in any order, as a prefix. Quoted, so that nothing typed is taken for FTS5's own syntax. */
export const matchOf = (words: string[]): string => words.map((word) => `"${word}"*`).join(' ')

/** A line's worth of a long text, around the first word that matches. */
export function excerpt(text: string, [word = '']: string[]): string {
  const words = text.split(/\s+/)
  const at = Math.max(0, words.findIndex((each) => folded(each).includes(word)) - 4)
  return `${at ? '…' : ''}${words.slice(at, at + 18).join(' ')}`
}
