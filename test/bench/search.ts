import { chanceFrom, wordAt } from '../support/chance'
import { Samples } from './timing'

const WORDS_OF_A_KIND = 12

/** Both sides are given the same words, each once. The first search of all warms up, and is left out. */
export async function timeSearches(seed: string, search: (text: string) => Promise<number>) {
  const any = chanceFrom(seed)
  const kinds = {
    'rare word': () => wordAt(any.int(10_000, 29_000)),
    'common word': () => wordAt(any.int(0, 60)),
    'two-letter prefix': () => wordAt(any.int(100, 1000)).slice(0, 2),
  }
  const samples = new Samples()
  await search(any.word())
  for (const [kind, draw] of Object.entries(kinds)) {
    const words = new Set<string>()
    while (words.size < WORDS_OF_A_KIND) words.add(draw())
    for (const word of words) samples.add(kind, await search(word))
  }
  return samples.timings()
}
