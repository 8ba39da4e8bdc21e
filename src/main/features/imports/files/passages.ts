// Importers cut texts up and join them, and neither may open a secret passage.
import { replaceSecrets, secretSpans } from '../../../rules/secretText'

/** The text with spaces in place of its secret passages, so that what is found in it has the same position in both. */
export const masked = (text: string): string => replaceSecrets(text, (passage) => ' '.repeat(passage.length))

/** Each secret passage, with its marks. */
export const passagesIn = (text: string): string[] => secretSpans(text).map(({ from, to }) => text.slice(from, to))

/** Whether a passage would run on into a paragraph that followed the text. */
export const endsInPassage = (text: string): boolean => masked(`${text}\n\n.`).endsWith(' ')

/** An open mark may hide passages below it. Their own marks go, or closing it would turn them inside out. */
function withOneOpenMark(text: string): string {
  const isPaired = text.split('%%').length % 2 === 1
  if (isPaired) return text
  const inside = text.indexOf('%%', secretSpans(text).at(-1)!.from) + 2
  return text.slice(0, inside) + text.slice(inside).replaceAll('%%', '')
}

function closed(typed: string): string {
  const text = withOneOpenMark(typed)
  const endings = ['', '\n%%', '\n-->', '\n-->%%']
  return text + endings.find((ending) => !endsInPassage(text + ending))!
}

/** Texts as paragraphs of one. A passage that one leaves open is closed, or it would invert the next one's marks. */
export function joinTexts(texts: string[]): string {
  const filled = texts.filter((text) => text.trim())
  return filled.map((text, index) => (index < filled.length - 1 ? closed(text) : text)).join('\n\n')
}

/** Splits a text as `split` does, but never inside a secret passage. The pattern must not match spaces alone. */
export function splitOutsidePassages(text: string, separator: RegExp): string[] {
  const parts: string[] = []
  let start = 0
  for (const { index, 0: found } of masked(text).matchAll(new RegExp(separator, 'g'))) {
    // A space of the mask may have been taken for part of the separator.
    if (!text.startsWith(found, index)) continue
    parts.push(text.slice(start, index))
    start = index + found.length
  }
  return [...parts, text.slice(start)]
}
