import { readFileSync } from 'node:fs'
import type { Reading } from '../../src/main/features/imports/statBlocks'

export const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/statBlocks/${name}`, import.meta.url), 'utf8')

const HEADLINE = ['maxHp', 'threshold', 'reflex', 'fortitude', 'will', 'dr', 'sr', 'hyperdrive', 'backup']

/** The kind and the nine headline numbers, with a dash for each that is absent. */
export const headline = ({ kind, sheet }: Reading) =>
  [kind, ...HEADLINE.map((field) => (sheet as Record<string, unknown>)[field] ?? '-')].join(' ')

export const doubted = ({ doubts }: Reading) => doubts.map(({ field }) => field)

export const FIXTURES = [
  ['bookLayout.txt', 'Ressa Quill', 'character 88 22 24 22 23 2 - - -'],
  ['wikiShip.md', 'Tern-Class Picket', 'ship 1150 139 14 39 - 15 90 0.5 12'],
  ['forumShip.bbcode', 'Dented Kettle', 'ship 140 77 13 27 - 15 25 3 15'],
  ['beast.wikitext', 'Marsh Strider', 'character 47 20 14 15 11 - - - -'],
  ['droid.txt', 'Tally-9', 'character 8 9 13 9 12 - - - -'],
] as const
