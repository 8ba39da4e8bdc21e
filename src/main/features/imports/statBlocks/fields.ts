import { uniq } from 'es-toolkit'
import { ABILITIES } from '../../../rules/skills'
import { listOf } from '../../../rules/words'
import { FIELD_NAMES } from './checks'
import type { Field, Label } from './labels'
import type { Line } from './lines'
import type { Doubt } from './reading'
import { wholeIn } from './values'

const HEADLINE: Label[] = ['maxHp', 'threshold', 'reflex', 'fortitude', 'will', 'dr', 'sr']

export const ARMOR = /\+ ?(\d{1,3}) armou?r|\barmou?r(?: bonus)?:? ?\+? ?(\d{1,3})/i

/** A block's fields, with a record of which were used, so that the rest can be kept as notes. */
export class Fields {
  readonly doubts: Doubt[] = []
  /** What is left over of each field or line that was used. */
  readonly used = new Map<Field | Line, string>()
  private readonly all: Field[]

  constructor(readonly lines: Line[]) {
    this.all = lines.flatMap((line) => line.fields)
  }

  under = (...labels: Label[]) => this.all.filter(({ label }) => labels.includes(label))

  textOf = (...labels: Label[]) =>
    this.under(...labels)
      .map(({ value }) => value)
      .join('; ')

  /** The first value under a label. Another that differs is a doubt. */
  one<T>(label: Label, read: (value: string) => T | undefined, field: string = label): T | undefined {
    const values = this.under(label).flatMap((each) => {
      const value = read(each.value)
      const remark = each.value.replace(ARMOR, '').replace(/\([^()]{0,4}(?:flat[- ]?footed|ff):? ?\d*\)|squares?/gi, '')
      if (value !== undefined && !/\p{L}{3}|\d ?\(\d\d/u.test(remark)) this.used.set(each, '')
      return value === undefined ? [] : [value]
    })
    const different = uniq(values)
      .slice(0, 5)
      .map((value) => String(value ?? 'none'))
    if (different.length > 1) {
      const name = { ...FIELD_NAMES, ...ABILITIES }[label as string] ?? label
      this.doubts.push({ field, message: `The source gives ${name} as ${listOf(different)}. The first is used.` })
    }
    const [odd] = values.length || !HEADLINE.includes(label) ? [] : this.under(label)
    if (odd && /\d|^as |^\(as /i.test(odd.value)) {
      this.doubts.push({ field, message: `“${odd.text.slice(0, 60)}” gives no one number for ${FIELD_NAMES[label]}.` })
    }
    return values[0]
  }

  whole = (label: Label) => this.one(label, (value) => wholeIn(value)?.number)

  list<T>(label: Label, read: (value: string) => T[]): T[] {
    return this.under(label).flatMap((each) => {
      const items = read(each.value)
      if (items.length) this.used.set(each, '')
      return items
    })
  }
}
