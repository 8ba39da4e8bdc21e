// A plain field cannot hold a link, so it shows each mention as `@Name` and remembers which record that was.
import { escapeRegExp } from 'es-toolkit'
import { MENTION, unescaped } from '@main/rules/mentionPattern'

export function mentionDrafts() {
  const mentions = new Map<string, string>()

  /** Two records of one name are told apart by a number. */
  function labelOf(mention: string, words: string): string {
    const name = `@${unescaped(words)}`
    let label = name
    for (let count = 2; (mentions.get(label) ?? mention) !== mention; count++) label = `${name} (${count})`
    mentions.set(label, mention)
    return label
  }

  return {
    shown: (stored: string): string => stored.replace(MENTION, labelOf),

    /** A name that the GM has typed into or cut short is plain text again. */
    stored(shown: string): string {
      if (!mentions.size) return shown
      const longestFirst = [...mentions.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp)
      const anyLabel = new RegExp(`(?:${longestFirst.join('|')})(?![\\p{sc=Latin}\\p{N}])`, 'gu')
      return shown.replace(anyLabel, (label) => mentions.get(label)!)
    },
  }
}
