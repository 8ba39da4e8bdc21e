// Compares a file with a text whose origin was not recorded, as format 1 recorded none.
import { intersection, isEqual, union } from 'es-toolkit'
import { replaceMentions } from '../../campaign/records'
import { replaceLinks } from './links'

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? []

/** `share` is the part of their words that they have in common. Links are left out, since an import rewrites them. */
export function likeness(fileText: string, storedText: string): { same: boolean; share: number } {
  const linkWords = new Set<string>()
  const unlinked = replaceLinks(fileText, ({ target, label = '' }) => {
    for (const word of wordsIn(`${target} ${label}`)) linkWords.add(word)
    return ' '
  })
  const unmentioned = replaceMentions(storedText, () => ' ').replace(/!\[\]\(picture:\w+\)/g, ' ')
  const ownWords = (text: string) => wordsIn(text).filter((word) => !linkWords.has(word))
  const inFile = ownWords(unlinked)
  const stored = ownWords(unmentioned)
  if (isEqual(inFile, stored)) return { same: true, share: 1 }
  return { same: false, share: new Set(intersection(inFile, stored)).size / union(inFile, stored).length }
}
