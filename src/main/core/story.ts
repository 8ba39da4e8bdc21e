import type { Working } from '../rules/working'

/** Each kind of record adds its own name here, from the file that declares it with `recordType`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface RecordTypes {}

export type RecordType = keyof RecordTypes

export type Ref = `${RecordType}:${number}`

/** A record as the story names it. The name is the one it had at the time. */
export interface Named {
  ref: Ref
  name: string
}

export const named = (type: RecordType, { id, name }: { id: number; name: string }): Named => ({
  ref: `${type}:${id}`,
  name,
})

/** A sentence is kept in parts, so that names can be links and users' text is never read as markup. */
export type Sentence = (string | Named)[]

type Filling = string | number | Named | Sentence | null | undefined | false

/** Builds a sentence. Anything absent or false is left out. */
export function say(strings: TemplateStringsArray, ...fillings: Filling[]): Sentence {
  const sentence: Sentence = []
  function add(part: Filling): void {
    if (part === '' || part === false || part == null) return
    if (Array.isArray(part)) return part.forEach(add)
    const last = sentence.at(-1)
    if (typeof part === 'object') sentence.push(part)
    else if (typeof last === 'string') sentence[sentence.length - 1] = last + part
    else sentence.push(String(part))
  }
  strings.forEach((text, index) => [text, fillings[index]].forEach(add))
  return sentence
}

/** `a, b and c`. */
export const sayAll = (items: readonly (Named | Sentence)[]): Sentence =>
  items.reduce<Sentence>(
    (all, item, index) => say`${all}${index === 0 ? '' : index === items.length - 1 ? ' and ' : ', '}${item}`,
    [],
  )

export const plainText = (sentence: Sentence): string =>
  sentence.map((part) => (typeof part === 'string' ? part : part.name)).join('')

/** A log line that a command wrote, as the GM reads it. */
export interface Told {
  id: number
  text: Sentence
  /** What only the GM may know. */
  aside: Sentence
  working?: Working
}
