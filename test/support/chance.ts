// Seeded randomness, and text made from it.
import { capitalize } from 'es-toolkit'
import seedrandom from 'seedrandom'

/** A move needs something that the campaign does not have just now. */
export class NothingToPick extends Error {}

const COMMONEST = `the and to a of in they is with on for at but her his their it from not ship has who are as that by
  crew into one after before force jedi back out two old finds takes leaves under cargo imperial station credits guard
  door night dark master pilot blaster hangar droid signal port captain asks tells fight deal temple patrol map`.split(
  /\s+/,
)

const SYLLABLES = `ka re to mi sa lo ven dar is or an tu bel cor ne shi ra gon el pa
  dre fa hul jo ki mar nu os qui rin ste tal ur vo wen ya zek co de pro`.split(/\s+/)

const VOCABULARY = 30_000

/** The word of a rank, from 0. As in real text, the rarer words are the longer ones. */
export function wordAt(rank: number): string {
  if (rank < COMMONEST.length) return COMMONEST[rank]
  const digits = [...rank.toString(36)].reverse()
  return digits.map((digit, place) => SYLLABLES[(parseInt(digit, 36) + place * 7) % SYLLABLES.length]).join('')
}

export function chanceFrom(seed: string | number) {
  const random = seedrandom.alea(String(seed))
  const int = (min: number, max: number) => min + Math.floor(random() * (max - min + 1))
  const chance = (odds = 0.5) => random() < odds
  const times = <T>(min: number, max: number, make: () => T) => Array.from({ length: int(min, max) }, make)

  function of<const T>(items: readonly T[]): T {
    if (!items.length) throw new NothingToPick()
    return items[int(0, items.length - 1)]
  }

  // Zipf's law: a rank that is uniform in its logarithm has a frequency near 1 / rank.
  const word = () => wordAt(Math.floor(VOCABULARY ** random()) - 1)
  const properNoun = () => capitalize(times(2, 4, () => of(SYLLABLES)).join(''))

  return {
    int,
    chance,
    of,
    times,
    word,
    /** What `make` gives, or else nothing: for optional fields. */
    maybe: <T>(make: () => T, odds = 0.5) => (chance(odds) ? make() : undefined),
    /** Some of an object's fields, and at least one: for edits. */
    someOf<T extends object>(fields: T): Partial<T> {
      return Object.fromEntries(times(1, 2, () => of(Object.entries(fields)))) as Partial<T>
    },
    name: () => `${properNoun()} ${properNoun()}`,
    /** A sentence of about that many words. */
    text: (words = 25) => `${capitalize(times(Math.ceil(words * 0.4), Math.floor(words * 1.6), word).join(' '))}.`,
    /** What someone has typed so far of a name. */
    search: () => of(['', of(SYLLABLES), of(SYLLABLES) + of(SYLLABLES)]),
    dice: () => of([`${int(1, 6)}d${of([4, 6, 8, 10])}`, `${int(1, 3)}d6+${int(1, 9)}`, 'd20', 'd%']),
    span: () => of([`${int(1, 50)}min`, `${int(1, 12)}h`, '1d', `${int(2, 9)}d`]),
  }
}

export type Chance = ReturnType<typeof chanceFrom>
